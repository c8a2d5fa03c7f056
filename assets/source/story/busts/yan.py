"""Yan: straw hat, black hair, red scarf and white robe."""
import numpy as np

from pixels.canvas import edge, shift
from scenery.brush import paint
from story.busts.bust import Bust, Face
from story.sketch import Sketch

CALM = Face("""
    ..........................
    ....nnnnnno.........onnn..
    ..no...............o....o.""", """
    ..........................
    ....000000..........0000..
    0.0000000000.......0000000
    .000wnEE0nw........wnE0n0.
    ..0wEnE00nE........En00nw.
    ...EEo000oE........Eo00o..
    ...BEpqrqpE.........pqrp..
    ....Byxxxy..........yxxy..""", """
    .........
    ..xyxxx..
    ....AA...""")
STERN = Face("""
    ..........................
    ..onnn..................no
    .....nnnn............nnn..
    ........nnno.......onn....""", """
    ..........................
    ..........................
    0.000000..............0000
    .00000000000.......000000.
    ..0wEnE00nn........nnE0nw.
    ...EEo000oE........Eo00o..
    ...BEpqrqpE.........pqrp..
    ....Byxxxy..........yxxy..""", """
    .........
    ...ooox..
    ..x.BB...""")
SURPRISED = Face("""
    ....nnnnn...........nnnn..
    ..no.....o.........o....o.""", """
    ....000000..........0000..
    0.000wwwww0........0www000
    .00wEEnnnEE........EEnnE0.
    ..0EEnE00nE........EnE0nw.
    ...EEo000oE........Eo00oE.
    ...EEpqrqpE........Epqrp..
    ...BEEoooEE.........Eoow..
    ....BByyyB..........Byy...""", """
    .........
    ....oo...
    ...oggo..
    ...xhAx..
    ....yy...""")
WARM = Face("""
    .....nnnnn.........onnn...
    ...no.....o............no.""", """
    ..........................
    ....000000..........0000..
    ..0000000000.......000000.
    0000wnEE0nw........wnE0n00
    ..0wEnE00nE........En00nw.
    ...EEpqqqpE........Epqqp..
    ...BByyyyBB........BByyB..""", """
    .x.....y.
    ..xooox..
    ...AAB...""")
BLINK = """
    ..........................
    ..........................
    ..........................
    ..........................
    0..........n.......n.....0
    .0000....00.........0...0.
    ...0000000...........000.."""
TALK = ("......... ..xooox.. ...xAx... .........", "......... ..xooox.. ..oEEEo.. ...ohho.. ....yy...")
SNAP = ("......... ..xooox.. ..xEEEx.. ...yyy...", "...ooo... ..oEEEo.. ..ogggo.. ..xhAhx.. ...yyy...")
LAUGH = (".x.....y. ..ooooo.. ...xAx...", ".x.....y. .xoooooy. ..oEEEo.. ..xhhhx.. ...xAx...")


def draw_hat(c: Sketch) -> None:
    straw = c.piece("2,27! 20,14 37,3! 41,3! 58,11 77,21! 62,21 42,21 20,24", "r", "n")
    rib = np.angle(c.x - 39 + 1j * (c.y - 0.), deg=True)
    paint(c, straw, "pqrlm", np.interp(rib, (25, 50, 70, 100, 128, 146), (3.5, 4.4, 3.5, 2.6, 1.6, .6)))
    for foot, colour in ((12, "p"), (22, "p"), (32, "q"), (42, "q"), (52, "r"), (61, "r"), (69, "r")):
        c.lines(straw, colour, f"{39 + (foot - 39) * .25},8 {foot},25")
    c.lines(straw, "p", "28,9 34,10 39,10")
    c.lines(straw, "q", "39,10 45,9 49,8")
    rim = edge(straw, 0, 2)
    paint(c, rim, "opq", c.x / 28 + .3)
    paint(c, rim & ~edge(straw, 0, 1), "qrmm", c.x / 22)
    c.put(".qrm. pqrlm opqqr", 37 + 1j)


def draw_clothes(c: Sketch) -> None:
    robe = c.piece("8,82! 12,71 24,65 40,62 56,65 66,71 70,82!", "w", "s")
    c.tint(robe, "v", "6,82! 10,70 30,62 58,64 60,74 44,76 26,72 19,75 17,82!")
    c.tint(robe, "E", "58,69! 64,70 69,80! 64,80!")
    c.lines(robe, "u", "23,74 21,80 | 60,74 61,80 | 12,75 10,80")
    c.piece("53,68! 57,69! 47,81! 41,81!", "c", "b")
    c.lines(robe, "d", "56,70 47,80")
    strap = c.piece("19,67! 24,65! 36,81! 30,81!", "p", "n")
    c.lines(strap, "q", "24,66 35,80")
    for end, tones in (("27,61! 19,62 11,68 2,67! 8,72 16,71 27,66!", "ghi"),
                       ("28,57! 21,53 14,54 8,52 2,45! 3,53 1,55! 10,60 19,59 28,64!", "hij")):
        tail = c.piece(end, tones[1], "g")
        c.fill(edge(tail, 0, 2), tones[0])
        c.fill(edge(tail, 0, -1), tones[2])
    c.lines(tail, "h", "8,55 14,57 22,56")
    scarf = c.piece("27,55 34,55 44,59 53,56 58,60 58,66 50,72 38,71 26,66 24,60", "i", "g")
    c.tint(scarf, "h", "22,56! 28,61 38,65 50,66! 38,67 28,64! 34,69 48,70 59,64! 56,74 30,74 22,66")
    c.tint(scarf, "j", "36,60! 46,62 54,58 58,61! 52,64 44,64 | 44,68! 52,66 57,63! 53,68")
    c.lines(scarf, "g", "28,58 35,62 43,64 | 27,64 33,67")


def draw_head(c: Sketch) -> None:
    hair = c.piece("22,24! 58,22! 61,32 60,44 56,55! 54,46! 30,54! 23,48 20,36", "2", "0")
    c.tint(hair, "1", "26,22! 58,22! 58,56! 26,56!")
    c.fill(edge(hair, 1, 0), "5")
    c.lines(hair, "4", "22,30 21,37 23,45")
    neck = c.piece("35,46! 47,52! 47,58 43,60 35,56!", "y", "n")
    c.tint(neck, "x", "33,49! 48,55! 46,58! 39,55")
    skin = c.piece("29,24! 56,24! 57,32 56.6,38 57,43 55,49 49.5,55 46,55.5 38,52.5 31.5,47 28,38", "C", "o")
    c.tint(skin, "B", "26,22! 60,22! 60,29! 44,30 33,32 32,42 36,49 45,56! 30,58!")
    c.tint(skin, "y", "26,22! 60,22! 60,26! 40,27 30,31 30,44 34,52! 24,50!")
    c.put(".yyy. yCBxy yBxy. yBxB. .yBBy ..yyy", 24 + 37j)
    c.put("l d c", 27 + 43j)
    c.put("..D ..D .By .y.", 47 + 42j)


def draw_fringe(c: Sketch) -> None:
    fringe = c.shape("""22,24! 58,21! 60,30 59,40! 56,30 52,25! 50,28 46,33! 46,29 45,25! 40,28 33,31! 31,38 32,46
                        34,54! 29,47 28,36! 23,37!""")
    c.fill(shift(fringe, 0, 1) & (abs(c.x - 44) < 13) & (c.y < 36), "y")
    c.fill(fringe, "2")
    c.fill(edge(fringe, 0, 1) | edge(fringe, 1, 0) & (c.x < 50), "1")
    c.lines(fringe, "4", "42,25 36,28 31,30 | 30,34 30,44 | 49,24 48,28 | 55,24 58,30 | 27,29 25,34")
    c.lines(fringe, "6", "39,26 35,28 | 56,26 57,28")


def draw(c: Sketch, mood: str, face: Face) -> None:
    under = c.piece("2,27! 20,22 42,19 62,19 77,21! 70,28 56,33 36,35 14,33", "o")
    c.lines(under, "n", "22,27 8,31 | 22,30 16,34 | 58,24 72,26 | 58,27 66,31")
    c.fill(edge(under, 0, 1), "p")
    tail = c.piece("23,36! 16,37 12,45 13,56 10,66! 18,60 20,50 25,45!", "2", "0")
    c.fill(edge(tail, -1, -1), "5")
    c.lines(tail, "4", "18,41 15,47 16,56")
    c.put("..ij. .hijj hhiih .ghh. hi... h....", 17 + 36j)
    draw_clothes(c)
    draw_head(c)
    if mood != "stern":
        c.put(".BABAB.............BA BABAB..............AB" if mood == "warm" else
              ".BBBB..............BB ..BB...............B.", 35 + 43j)
    draw_fringe(c)
    c.put(face.eyes, 31 + 33j)
    c.put(face.brows, 31 + 30j)
    c.put(face.mouth, 43 + 48j)
    draw_hat(c)


BUST = Bust(draw, {"calm": CALM, "stern": STERN, "surprised": SURPRISED, "warm": WARM}, BLINK,
            {"calm": TALK, "stern": SNAP, "surprised": (TALK[0], SNAP[1]), "warm": LAUGH})
