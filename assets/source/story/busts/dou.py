"""Little Dou: a scruffy topknot, a plaster on his cheek, and a basket as big as he is."""
from pixels.canvas import edge
from scenery.flora import leaf
from story.busts.bust import Bust, Face
from story.sketch import Sketch

CALM = Face("""
    ...nnnnnn...........nnnnn.
    ..nnnnnnnn.........nnnnnn.""", """
    ...00000............0000..
    ..0000000n.........000000.
    .00wnEEnn0........0wEEnn0.
    .0wEnEE0nE.........EEE0nw.
    ..EEn000nE.........En00nE.
    ..EEo000oE.........Eo00oE.
    ..yEEpqqpE.........Epqqp..
    ....yyyyy...........yyyy..""", """
    ...........
    .xo......x.
    ...oooooo..
    .....EE....
    ....BBB....""")
WORRIED = Face("""
    .......nnn........nnn.....
    ....nnnnn..........nnnnn..
    ..nnn.................nnn.""", """
    .....0000..........0000...
    ...00wwww0........0www000.
    .00wEnEnEE.........EnEnE0.
    .0EEEn00nE.........En00Ew.
    ..EEEn00nE.........En00EE.
    ..EEEEppEE.........EEppEE.
    ..yvwEEEwv.........vwEwv..
    ....yyyyy...........yyyy..""", """
    ...........
    ....ooo....
    ..ooEEEoo..
    .xyxxxxxyx.
    ....BBB....""")
WARM = Face("""
    ...nnnnn...........nnnn...
    ..nn...nn.........nn..nn..""", """
    ..........................
    ..........................
    ....0000............000...
    ..00000000.........000000.
    .000....000.......00...000
    .0........0.......0......0
    ...BBBBBB...........BBBB..""", """
    xo.......ox
    .ooooooooo.
    .oEEEgEEEo.
    ..oggggggo.
    ..xohAAho..
    ....xxxx...""", blinks=False)
BLINK = """
    ..........................
    ..........................
    ..........................
    ..........................
    .0........0.......0......0
    .000....00.........00..00.
    ...000000...........0000.."""
TALK = ("........... ..xooooox.. ...oEgEo... ....xxx....",
        "........... ..ooooooo.. ..oEEgEEo.. ..oggggo... ...ohAho... ....xxx....")
GRIN = ("xo.......ox .ooooooooo. ..oEEgEEo.. ...xxxxx...",
        "xo.......ox .ooooooooo. .oEEEgEEEo. .ogggggggo. ..ogggggo.. ..xohAAho.. ....xxxx...")
PLASTER = ".EE...EE. .EEE.EEEx ..EEEEEx. ...EwEx.. ..EEEEE.. .EEExEEE. .EEx..EEx ..x....x."


def draw_basket(c: Sketch) -> None:
    for index in range(9):
        leaf(c, complex(10 + index * 2, 54), -140 + index * 47 % 80, 11 + index % 3 * 2, "cdde"[index % 4])
    basket = c.piece("3,54! 32,54! 32,82! 7,82!", "p", "n")
    c.weave(basket, "qqqopp pppooo oppqqq oooppp", 0j, 1j)
    rim = c.piece("2,52! 16,53 32,52! 32,56! 16,57 2,56!", "q", "n")
    c.fill(edge(rim, 0, -1), "r")
    c.fill(rim & ((c.x + c.y) % 4 == 0), "p")


def draw_body(c: Sketch) -> None:
    arms = c.piece("18,82! 20,73 28,68 38,62! 50,62! 58,69 64,74 66,82!", "C", "o")
    c.tint(arms, "y", "16,82! 20,72 34,60! 54,60! 50,70 42,70 26,74 23,82!")
    vest = c.piece("27,68! 35,65! 40,72 46,76! 51,71 52,66! 58,69! 60,82! 27,82! 29,75", "d", "a")
    c.tint(vest, "c", "24,66! 34,66! 36,74 42,82! 24,82!")
    c.fill(edge(vest, 0, -1) & (c.x > 35), "e")
    c.lines(vest, "b", "46,77 46,80")
    c.put("rlrlr", 44 + 78j)
    c.fill(edge(c.piece("28,67! 32,66! 35,81! 31,81!", "q", "n"), 1, 0), "r")
    towel = c.piece("48,66! 54,63! 58,70 58,78! 52,79! 52,72", "i", "g")
    c.fill(edge(towel, -2, 0), "h")
    c.fill(edge(towel, 1, -1), "j")


def draw_topknot(c: Sketch) -> None:
    tuft = c.piece("33,21! 29,15 22,13! 28,11! 25,5! 32,8! 34,2! 37,8! 43,5! 40,12 40,19!", "o", "0")
    c.fill(edge(tuft, 1, -1), "p")
    c.lines(tuft, "n", "28,8 33,13 35,17 | 35,6 36,15 | 26,13 31,15")
    c.lines(tuft, "p", "41,7 38,12")
    c.put("...hiijjj .hhiijjii ihhhiihh. ih.ggg... h........", 31 + 16j)


def draw(c: Sketch, mood: str, face: Face) -> None:
    draw_basket(c)
    draw_body(c)
    hair = c.piece("40,19 53,21 60,29 61,40! 28,52! 22,46 18,45! 21,39 17,35! 22,31 21,25! 29,22", "n", "0")
    c.fill(edge(hair, -2, -2), "o")
    skin = c.piece("30,30! 58,28! 60,38 60,45 61,52 58,59 50,64 41,63 32,58 27,48", "C", "o")
    c.tint(skin, "B", "26,26! 62,26! 62,34! 48,36 34,35 32,46 33,56 40,62 52,65! 24,68!")
    fringe = c.piece("""26,28! 44,22! 56,23 65,25! 61,28! 65,34! 58,31! 57,35! 52,30! 50,35! 45,30! 42,35! 39,30!
                        33,35! 32,39! 30,46! 26,42!""", "n")
    c.fill(edge(fringe, 1, -1) & (c.x > 54), "p")
    c.tint(fringe | hair, "o", "30,27! 38,22 50,21 58,25! 54,25! 56,29! 49,26! 48,29! 43,25! 39,28! 37,25!")
    c.lines(fringe | hair, "p", "43,23 46,24 | 49,23 53,24")
    draw_topknot(c)
    c.put("..ooo.. .oCCCo. oCByyB. oCyxyB. oCyxBB. oyCyyB. .oyCCB. ..ooyy.", 22 + 44j)
    c.put("...D. .B.DD .yxy.", 48 + 50j)
    c.put(".BBB BAAB .BB.", 57 + 51j)
    c.put(PLASTER, 33 + 51j)
    c.put(face.eyes, 34 + 42j)
    c.put(face.brows, 34 + 38j)
    c.put(face.mouth, 44 + 56j)
    if mood == "worried":
        c.put("..w.. ..w.. .wEw. vwEww vwwwv .vvv.", 63 + 38j)


BUST = Bust(draw, {"calm": CALM, "worried": WORRIED, "warm": WARM}, BLINK,
            {"calm": TALK, "worried": TALK, "warm": GRIN})
