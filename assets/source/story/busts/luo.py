"""Captain Luo: gilded helmet, pheasant plumes and an iron-grey beard. Beaten, he is bareheaded and old."""
from pixels.canvas import edge, shift
from story.busts.bust import Bust, Face
from story.sketch import Sketch

CALM = Face("""
    .ts1111s..............s111s.
    ts1111111s..........s111111s
    ......s111..........111s....""", """
    ...xxxxxxx..........xxxxxx..
    x.n0000000n........n000000n.
    .x.wEEo0oE..........Eo0oEx..
    x...xxooxx..........xxoox...
    .....yyyy............yyy....""", """
    ...........
    .nnnnnnnnn.
    ..xyyyyyx..""")
STERN = Face("""
    s111s....................s11
    .s11111s......x..x....s1111s
    ....s11111s...x..x..s1111s..
    .......s1111.......1111s....""", """
    ............................
    x.n00000................00n.
    .x.wEEE000n........n000EEx..
    x..xwEEooE..........EooEx...
    ....xxxxx...........xxxx....""", """
    ..nnnnnnn..
    .nEEwEEwEn.
    .nxxxxxxxn.""")
BEATEN = Face("""
    ........tuv...x..x.vut......
    ....tuvvvut...x....tuvvut...
    .tuvvutt..............tuvvt.
    tutt.....................tt.""", """
    .....xxxxx..........xxxx....
    x..xxyyyyx..........xyyyxx..
    .xn0000000n........n000000n.
    x..xwwo0ox..........xo0owx..
    ....xxxxx............xxx....
    .....yyy.............yy.....""", """
    ...nnnnn...
    .nnxyyyxnn.
    .n.......n.""")
BLINK = """
    ............................
    x..xxxxxxx..........xxxxxx..
    .xnyyyyyyyn........nyyyyyyn.
    x..0000000..........000000..
    .....yyyy............yyy...."""
TALK = ("..nnnnnnn.. .nnEEEEEnn. ..nggggn... ...xyyx....",
        "..nnnnnnn.. .nEEEEEEEn. .ngggggggn. ..nghhhgn.. ...xyyyx...")
ROAR = (TALK[1], ".nnnnnnnnn. nEEEEEEEEEn ngggggggggn nggghhhgggn .nwEEEEEwn. ..xyyyyyx..")
MURMUR = ("...nnnnn... .nngggggnn. .n.xyyyx.n.", "...nnnnn... .nngggggnn. .ngghhhggn. ..nxyyyxn..")
TEAR = "wE w. .. w. E."
PLUMES = ("43,13,.8 42,7,1.3 33,3,1.7 18,4,2 7,10,1.7 2,22,.5", "39,13,.8 34,8,1.3 24,9,1.8 13,17,2 7,29,1.6 6,42,.5")
LAMELLAE = "tuu1 stu1 sst1 1111 u1tu u1st t1ss 1111"


def draw_armour(c: Sketch) -> None:
    chest = c.piece("10,82! 14,62 30,54 56,56 70,64 72,82!", "s", "0")
    c.weave(chest, LAMELLAE, 0j, 1j)
    cape = c.piece("14,58 26,51 56,54 66,60 62,68 46,76 28,70", "i", "g")
    c.tint(cape, "h", "10,56! 30,50! 40,70! 56,70! 46,80! 20,70!")
    c.lines(cape, "g", "22,57 28,65 38,71")
    c.fill(edge(cape, 1, -1) & (c.x > 56), "j")
    for plates in (("2,82! 2,74 12,70 24,74 27,82!", "2,73! 4,64 2,56! 9,60 18,61 25,67 26,74! 14,71"),
                   ("64,82! 65,73 74,72 77,76 77,82!", "63,73! 64,64 71,62 77,57! 76,65 77,73! 71,71")):
        for plate, pattern in zip(plates, (LAMELLAE, "t")):
            steel = c.piece(plate, "t", "0")
            c.weave(steel, pattern, 1j, 1j)
            if pattern == "t":
                c.fill(edge(steel, 2, -5), "u")
                c.fill(edge(steel, 0, 2) | edge(steel, 0, -2), "q")
                c.fill(edge(steel, 0, -1) | edge(steel, 1, 0), "l")
    c.put(".rl. qlmr pqrq .pp.", 12 + 65j)


def draw_face(c: Sketch) -> None:
    skin = c.piece("28,24 36,16 52,16 59,25 60,33 59,37 60,43 58,54! 30,54! 27,40", "y", "n")
    c.tint(skin, "x", "24,14! 36,14! 32,26 32,38 35,44 42,48! 24,56!")
    c.tint(skin, "C", "43,20! 54,19 58,28! 46,28! | 37,42! 44,41! 42,44! | 55,41! 59,41! 58,44!")
    c.put("..x.C.... ..x.C.... ..x.CC... ..x.CD... ..x..CD.. .x...CDC. .x....CCo xy.....yo oxx...xo. .onooon..",
          45 + 36j)
    c.put("..B .Bx .Bx Bx. B..", 35 + 40j)


def draw_beard(c: Sketch, mouth: str) -> None:
    beard = c.piece("""27,37! 31,39 33,46 40,49 50,47 57,47 60,43! 62,52 61,62! 59,61! 56,70! 54,68! 49,79! 44,71!
                       42,73! 37,65! 34,66! 31,58! 28,57! 27,48""", "v", "1")
    c.tint(beard, "u", "24,34! 33,40! 37,54 42,60! 45,58! 47,68! 50,82! 24,70!")
    c.tint(beard, "t", "24,34! 29,38! 31,50 36,60! 36,68! 24,62!")
    c.tint(beard, "w", "48,57! 55,56! 55,63 53,66! 52,62! 50,72! 49,64")
    c.lines(beard, "t", "36,53 39,61 42,68 | 43,60 46,70")
    c.lines(beard, "u", "59,52 58,60 | 52,58 52,63")
    for wing in ("50,46! 44,47 39,51 36,59! 42,53 50,50!", "50,46! 56,46 61,50 63,58! 58,52 50,50!"):
        half = c.shape(wing)
        c.fill(shift(half, 0, 1), "s")
        c.fill(half, "w")
        c.fill(edge(half, 0, 1), "v")
    c.put(mouth, 44 + 51j)


def draw_helmet(c: Sketch) -> None:
    for path in PLUMES:
        plume = c.piece(c.brush(path), "r", "0")
        c.fill(edge(plume, 0, -1), "m")
        c.fill(plume & ((c.x - c.y) % 6 < 2), "o")
    guard = c.piece("22,26! 31,28! 28,40 27,53! 20,55 13,52! 18,40", "s", "0")
    c.weave(guard, LAMELLAE, 0j, 1j)
    c.fill(edge(guard, 0, 2) | edge(guard, 1, 0), "q")
    dome = c.piece("22,30! 24,19 32,13 42,11 53,14 59,21 61,29!", "r", "n")
    c.tint(dome, "q", "18,32! 22,14! 40,10! 34,18 32,32!")
    c.tint(dome, "p", "18,32! 22,14! 31,13! 27,21 26,32!")
    c.tint(dome, "l", "43,12! 54,14 59,26! 46,26!")
    c.lines(dome, "p", "40,12 36,18 35,26")
    c.lines(dome, "E", "49,15 53,17 55,20")
    band = c.piece("22,28! 36,25 52,24 64,27! 62,30! 54,28 49,31! 43,28 34,29 22,33!", "l", "n")
    c.fill(edge(band, 0, 1), "q")
    c.fill(edge(band, 0, -1) & (c.x > 36), "m")
    wing = c.piece("29,36! 22,33 17,26 14,16! 20,21! 20,16! 25,23! 27,21! 31,29", "l", "n")
    c.fill(edge(wing, -2, 1), "q")
    c.lines(wing, "p", "20,23 26,31 | 25,25 28,30")
    c.put("....m.... ...nmn... ..nlmln.. .nlhijln. nrlijEiln nqrhiihrn .nqrhhrn. ..nqrrn..", 45 + 19j)
    tuft = c.piece(c.oval(42 + 9j, 4.2, 3.6), "i", "g")
    c.fill(edge(tuft, -1, 2), "h")
    c.put("jj. .jj", 42 + 7j)


def draw_grey_hair(c: Sketch) -> None:
    knot = c.piece("28,14! 25,8 30,3 37,5 38,12!", "u", "1")
    c.lines(knot, "v", "28,8 31,5 35,6 | 31,10 33,8")
    hair = c.piece("28,42! 22,42 20,30 24,18 34,11 47,10 56,15 60,25! 54,19 48,20! 41,18 35,22 33,30 30,35", "v", "1")
    c.tint(hair, "u", "18,44! 20,18! 36,10! 30,20! 34,19! 29,30! 32,44!")
    c.tint(hair, "w", "40,11! 50,11 57,18! 50,15! 48,17!")
    c.lines(hair, "t", "30,18 25,26 23,36 | 31,25 27,34 | 39,16 35,14")
    c.put("....hii .hhiih. ghhg...", 29 + 10j)
    c.fill(c.brush("47,18,1 44,24,.7 45,30,.3 | 56,18,1 62,26,.7 63,36,.3"), "w")
    c.lines(c.solid, "x", "38,25 42,24 | 47,24 55,25 | 47,27 53,27")
    c.put(".nnn. nyyxn nyxox nyxox nyyxx .nyyx ..nnn", 23 + 36j)


def draw(c: Sketch, mood: str, face: Face) -> None:
    draw_armour(c)
    draw_face(c)
    draw_beard(c, face.mouth)
    if mood == "beaten":
        draw_grey_hair(c)
    else:
        c.fill(c.shape("31,28! 59,27! 59,32! 31,33!"), "x")
        draw_helmet(c)
    c.put(face.eyes, 32 + 35j)
    c.put(face.brows, 32 + (31j if mood == "beaten" else 32j))
    if mood == "beaten":
        c.put(TEAR, 35 + 39j)


BUST = Bust(draw, {"calm": CALM, "stern": STERN, "beaten": BEATEN}, BLINK,
            {"calm": TALK, "stern": ROAR, "beaten": MURMUR})
