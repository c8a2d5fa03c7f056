"""What stands over the game while she plays."""
from interface.frames import box, cornered, from_corner
from pixels.atlas import Frame, centred
from pixels.canvas import HEIGHT, WIDTH, Canvas
from pixels.noise import BAYER

PORTRAIT = """
    ..............qm..............
    ............pqrrmm............
    ..........ppqqrrrmmm..........
    ........ppqqrqrrmrmmmm........
    ......oppqpqrqrrrmrrmmmm......
    ....oopqpqqrqrrrrmrrrmrmmm....
    ..oopqppqqqrqrrrrrmrrrmrrmmm..
    oopqppqpqqrqqrrrrrmrrrrmrrrmmm
    .nnooooooppppppppppqqqqqqqqqq.
    .....nn112211121121x1nnnn.....
    ......j132212x12xxxx21........
    .....ji13221{brows}1........
    .....i.12221{lids}1........
    ....ih.1221y{eyes}1........
    .......1221yCCCCCCCC1.........
    .......12121yCCCCyCC1.........
    ......12211.xyC{mouth}C..........
    ......121hhiixyCCCy...........
    .....121hijjiihhhhih..........
    .....11ghiijjjjjjiih..........
    ....uvvwghhiiijjihhww.........
    ..uvvwwwwghijhhhcwwwEEw.......
    .uvvwwwwwghijwdcwwwwwEEw......
    .uvuvwwwwghiiwwdcwwwvwEw......
    uvvuvwwwwwghiwcwwwwwvwEEw.....
    uvvuvwwwwwghwcwwwwwwvwwEw.....
    uvvuvwwwwwwwcwwwwwwwvwwEw....."""
FACES = {
    "calm": {"brows": "y11yyyy11", "lids": "y000CCC00", "eyes": "CE0dCCE0C", "mouth": "Cii"},
    "blink": {"brows": "y11yyyy11", "lids": "yCCCCCCCC", "eyes": "C000CC00C", "mouth": "Cii"},
    "hurt": {"brows": "y1yyyyyy1", "lids": "yy11yCy1C", "eyes": "C000CCC00", "mouth": "hhh"},
}


def portrait(face: str, sky: str, milliseconds: int = 100) -> Frame:
    c = Canvas(39, 39)
    middle = 19 + 19j
    c.fill(c.oval(middle, 19.4, 19.4), "0")
    for centre, radius, colour in ((0, 18.4, "q"), (-.6 - .6j, 17.6, "r"), (0, 17.2, "p"), (0, 16.4, "0")):
        c.fill(c.oval(middle + centre, radius, radius), colour)
    inside = Canvas(c.w, c.h, sky[0])
    inside.fill(inside.y + (inside.x + inside.y) % 2 > 19, sky[1])
    inside.fill(inside.y + (inside.x + inside.y) % 2 > 26, sky[2])
    inside.blit(Canvas.typed(PORTRAIT.format(**FACES[face])).outlined(), 3 + 7j)
    inside.fill(~c.oval(middle, 15.5, 15.5), ".")
    c.blit(inside)
    return Frame(c, milliseconds, {"origin": middle})


def rows(w: int, tones: str) -> Canvas:
    return Canvas.typed(" ".join(tone * w for tone in tones))


def bar(name: str, w: int, tones: str, finial: Canvas, both_ends: bool) -> dict[str, list[Frame]]:
    """A frame, and the strips that the game cuts to length. All are drawn from the first pixel inside."""
    h = len(tones)
    c = Canvas(w + 40, h + 20)
    c.blit(box(w + 6, h + 6, "0q01"), 17 + 7j)
    c.rect(19, 8, w + 2, 1, "r")
    c.blit(finial, complex(w + 21, 10 + (h - finial.h) // 2))
    if both_ends:
        c.blit(finial.flipped(), complex(19 - finial.w, 10 + (h - finial.h) // 2))
    full = rows(w, tones)
    for x in range(w // 5, w, w // 5) if not both_ends else ():
        full.rect(x, h - 2, 1, 2, "g")
    return {f"{name}_frame": [Frame(c, anchors={"origin": 20 + 10j})], f"{name}_full": [from_corner(full)],
            f"{name}_lost": [from_corner(rows(w, "EDDCCB"))], f"{name}_gained": [from_corner(rows(w, "Dffeed"))]}


def danger() -> dict[str, list[Frame]]:
    """Red creeping in at the picture's corners. The game mirrors each left corner for the right."""
    c = Canvas(150, 110)
    depth = abs((1 - c.x / (WIDTH / 2)) ** 2.2 + 1j * (1 - c.y / (HEIGHT / 2)) ** 2.2)
    threshold = BAYER[c.y % 4, c.x % 4]
    fade = (1 - (c.x / c.w) ** 2) * (1 - (c.y / c.h) ** 2)
    for start, colour in ((.3, "h"), (.75, "i")):
        c.fill((depth * fade - start) * 1.7 > threshold, colour)
    return {"danger_top": [from_corner(c)],
            "danger_bottom": [Frame(Canvas.of(c.px[::-1]), anchors={"origin": c.h * 1j})]}


def hud() -> dict[str, list[Frame]]:
    tip = Canvas.typed("rr.... .qrr.. q.lqr. qlmlqr qlmlqp q.lqp. .qpp.. pp....").outlined()
    horn = Canvas.typed("""....rm...... ...rq....... rr.rq..rr... .qrrqrrq.... qrjjiqqrrrm. qjEjihqqqqrm qijihhpppqp.
        qphhgppq.... .qppppppp... pp.pq....... ...pq....... ....pp......""").outlined()
    barrel = "..###.. .#ooo#. #ooooo# #ooooo# #ooooo# .#ooo#. ..###.."
    loaded = Canvas.typed("..rrq.. .rmmlq. rmEmlqp rmmllqp qlllqqp .qqqqp. ..ppp..")
    return {
        "portrait": [portrait("calm", "567", 3400), portrait("blink", "567", 130)],
        "portrait_hurt": [portrait("hurt", "hij")],
        "portrait_weak": [portrait("calm", "ghi", 300), portrait("calm", "ngh", 700)],
        **bar("health", 100, "kjjiih", tip, False),
        **bar("boss", 280, "jiiihg", horn, True),
        "barrel_loaded": [centred(loaded)],
        "barrel_empty": [centred(Canvas.typed(barrel.replace("#", "5").replace("o", "0")))],
        "quick_slot": [centred(cornered(box(28, 28, "0p02"), "lllr l... l... r..."))],
        **danger(),
    }
