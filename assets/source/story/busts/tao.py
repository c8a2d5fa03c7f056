"""Granny Tao: an indigo headcloth, apple cheeks, and eyes that miss nothing."""
from pixels.canvas import edge, shift
from story.busts.bust import Bust, Face
from story.sketch import Sketch

CALM = Face("""
    ....vwwwv...................
    ..vwuuuuwv..................
    .vu......u..........vwwwwv..
    ...................vuuuuuuv.""", """
    ....yyyyy...................
    x..n000000n.........n00000..
    .xn0wE0n0wn........nwE0n0wn.
    x..yEEn0nE..........yEn0ny..
    ..x.yxxxy............yxxy...
    .....BBB..............BB....""", """
    xo............
    .yoo.......xo.
    ...xooooooox..
    ..............
    .....yyyy.....""")
WORRIED = Face("""
    ........vww........wwv......
    .....vwwuu..........uwwv....
    ..vwwuu...............uwwv..
    .vuu....................uuv.""", """
    ......n000..........000n....
    x..n000n0w0........0wn0n00..
    .xn0wE00nEn........nEE00nwn.
    x..yEEn0nE..........EEn0ny..
    ..x.yxxxy............yxxy...
    .....BBB..............BB....""", """
    ..............
    .....oooo.....
    ...oox..xoo...
    ..x........x..
    .....yyyy.....""")
WARM = Face("""
    ....vwwwwv..........vwwwv...
    ..vwuuuuuu..........uuuuwv..
    .vu......................u..""", """
    ............................
    x...n0000n...........n000n..
    .x.00yyyy00.........00yyy00.
    x.0n......n.........n.....n.
    ..x.yyyyy............yyyy...""", """
    xo..........ox
    .yooooooooooy.
    ..xoEEgEEEox..
    ...xoghhgox...
    .....xxxx.....""", blinks=False)
BLINK = """
    ............................
    x...yyyyy............yyyy...
    .xn.......n........n......n.
    x..n00000n..........n0000n..
    ..x.yyyyy............yyyy..."""
TALK = (".............. .xoo.......x.. ...oooooooo... ....xEgEEx.... .....yyyy.....",
        ".............. .xoooooooox... ...oEEgEEo.... ...xogggox.... ....xhAhx..... .....yyy......")
FRET = (".............. .....oooo..... ...xoEgEoo.... ..x.yxxxy.x...",
        ".............. ....ooooo..... ...oEEgEEo.... ..xoggggox.... ....xhAhx..... .....yyy......")
LAUGH = (TALK[0], "xo..........ox .yooooooooooy. ..oEEEgEEEEo.. ..xogggggggx.. ...xohAAhox... .....xxxx.....")
BLOSSOM = ".v. v.v .v."


def draw_jacket(c: Sketch) -> None:
    jacket = c.piece("5,82! 8,68 18,59 32,56 54,62 65,69 70,82!", "7", "2")
    c.tint(jacket, "6", "2,82! 8,66 22,57 56,62 58,72 42,74 26,67 17,70 15,82!")
    c.tint(jacket, "8", "58,67! 64,69 69,80! 63,80!")
    c.lines(jacket, "4", "20,72 19,80 | 60,74 60,80")
    collar = c.piece("27,57! 40,63 56,61! 56,67 48,71! 36,69 26,63!", "5", "2")
    c.fill(edge(collar, 0, 1), "r")
    c.lines(jacket, "r", "48,71 44,75 36,77 33,80")
    for knot in (44 + 72j, 35 + 75j):
        c.put("lr.... qqmlr. ..qqqr", knot - 1)
    towel = c.piece("13,62! 22,57! 27,66 28,81! 17,81! 17,70", "r", "n")
    c.fill(edge(towel, -3, 0), "q")
    c.lines(towel, "p", "20,62 22,70 22,80")
    c.lines(towel, "h", "16,75 29,74 | 16,77 29,76")


def draw_headcloth(c: Sketch) -> None:
    for end in ("20,21! 12,13 4,13! 6,21 12,25", "19,24! 10,28 5,38! 14,36 19,30"):
        cloth = c.piece(end, "t", "1")
        c.fill(edge(cloth, 0, -2), "u")
    c.lines(c.solid, "s", "17,22 9,17 | 17,27 10,33")
    cloth = c.piece("18,33! 17,22 25,11 40,7 53,10 60,19 60,26! 50,22 38,24 27,31", "t", "1")
    c.tint(cloth, "u", "30,11! 42,6 56,10 62,24! 54,19 44,17! 48,14 40,12")
    c.tint(cloth, "s", "14,34! 16,20! 22,23! 34,16! 25,25! 36,22! 26,34!")
    c.lines(cloth, "s", "21,20 28,14 36,12 | 30,22 40,18 48,18")
    c.fill(edge(cloth, 0, 3) & ~edge(cloth, 0, 2) & (c.x % 3 > 0) & (c.x > 24), "v")
    for at in (29 + 15j, 39 + 13j, 46 + 9j, 52 + 14j):
        c.put(BLOSSOM.replace("v", "w" if at.real > 40 else "v"), at)
    c.fill(edge(c.piece(c.oval(18 + 24j, 3.2, 3.8), "t", "1"), 1, -1), "u")


def draw(c: Sketch, mood: str, face: Face) -> None:
    draw_jacket(c)
    bun = c.piece(c.oval(19 + 42j, 7.4, 7.4), "v", "s")
    c.fill(edge(bun, -1, 3), "u")
    c.lines(bun, "u", "15,42 17,38 22,37 | 18,45 19,41 22,40")
    c.put("df......... cdp........ ...pq...... .....pq.... .......pq..", 7 + 40j)
    skin = c.piece("28,24! 57,20! 60,31 59.6,38 62,46 60,54 55,60 52,64 45,65 36,61 29,54 26,42", "C", "o")
    c.tint(skin, "B", "24,20! 62,18! 62,28! 48,27 36,31 32,40 33,51 39,59 50,63! 50,68! 24,64!")
    c.tint(skin, "y", "24,30! 30,36! 30,48 35,58 44,64! 24,66!")
    hair = c.piece("22,30! 40,20! 58,21! 62,28 61,35! 57,28 49,25! 41,29 33,33 29,42! 26,40! 23,46! 20,40", "w", "t")
    c.tint(hair, "v", "18,28! 44,20! 44,25! 32,31! 27,48! 18,48!")
    c.lines(hair, "u", "42,26 32,31 27,38 | 28,32 23,39 | 54,24 59,28")
    c.put(".ooo.. oCCyo. oCxyB. oCxxB. oyCxy. .oyCy. ..oyyo", 23 + 41j)
    c.put(".r. l.r .m. ded .c.", 25 + 48j)
    c.lines(skin, "B", "44,30 49,29 55,30 | 46,32 52,32")
    for cheek, width in ((38 + 48j, 4.2), (59 + 47j, 2.2)):
        c.fill(c.oval(cheek, width, 2.6) & skin, "B")
        c.fill(c.oval(cheek, width - 1.4, 1.5) & skin, "A")
        c.dot(cheek + 1 - 2j, "D")
    c.put("..B.D.... ..B.D.... ..B..D... .B...DDy. .y...DDCx yC.....Cx xyy...yx. .xoxxxo..", 47 + 42j)
    c.lines(skin, "y", "45,49 42,52 41,56 | 57,51 58,53 | 47,62 52,62 | 36,54 38,58")
    c.put("o", 55 + 58j)
    c.put(face.eyes, 33 + 38j)
    c.put(face.brows, 33 + 33j)
    c.put(face.mouth, 43 + 53j)
    c.fill(shift(hair, 0, 2) & skin & ~hair & ~shift(hair, 0, 1) & (c.y < 31), "y")
    draw_headcloth(c)


BUST = Bust(draw, {"calm": CALM, "worried": WORRIED, "warm": WARM}, BLINK,
            {"calm": TALK, "worried": FRET, "warm": LAUGH})
