"""Brother Hui: a shaved head, long white brows, beads, and one hand raised in prayer."""
from pixels.canvas import edge, grow, shift
from story.busts.bust import Bust, Face
from story.sketch import Sketch

# His brows are so long that they are strokes of the brush, and not grids.
CALM = Face("43,28,1.3 38,26,2 32,28,2 28,37,1.5 27,48,.4 | 51,28,1.2 56,26,1.8 61,29,1.7 63,38,1.3 63,47,.4", """
    ........................
    ...BBBBB...........BBB..
    ...n0000n.........n000n.
    xn0n....nn.......nn...nn
    x.......................
    ..B....B..........B...B.
    ...BBBB............BBB..""", """
    .xo......x.
    ...oooooo..
    ...........
    ....yyy....""", blinks=False)
WORRIED = Face("44,25,1.3 39,27,1.9 32,31,2 28,39,1.5 27,50,.4 | 50,25,1.2 55,27,1.7 60,31,1.7 62,39,1.3 62,49,.4", """
    .....n000........000n...
    ..n00n0nwn......nwn0n00.
    xnwEE00nE........EE00nwn
    ..xEEnnEy........yEnnEx.
    ...yxxxy..........yxxy..
    ..B....B..........B...B.
    ...BBBB............BBB..""", """
    ...........
    ...ooooo...
    ..x.....x..
    ....yyy....""")
BLINK = """
    ...yyyyy...........yyy..
    ..y.....y.........y...y.
    xn.......n.......n.....n
    ..n00000n.........n000n.
    ........................
    ..B....B..........B...B.
    ...BBBB............BBB.."""
TALK = ("........... ..xooooox.. ...oggho... ....xxx....",
        "........... ..xooooox.. ...ogggo... ...ohAho... ....xxx....")
BEAD = "..nnn.. .nopqn. nopqrpn nooppon nnoooon .nnoon. ..nnn.."


def draw_robe(c: Sketch) -> None:
    robe = c.piece("5,82! 9,69 20,62 32,56! 50,57! 62,64 70,71 73,82!", "r", "n")
    c.tint(robe, "q", "28,54! 56,56! 54,68 48,76 50,82! 28,82!")
    c.fill(edge(robe, 1, -2) & (c.x > 54), "l")
    neck = c.piece("31,44! 48,50! 49,60! 45,69! 32,58!", "y", "o")
    c.lines(neck, "x", "35,52 39,60 | 42,58 44,64")
    c.fill(edge(c.piece("31,55! 37,63 47,71! 44,76! 34,68 27,59!", "r", "o"), 1, -1), "l")
    sash = c.piece("5,82! 9,69 19,62 25,60! 30,70 42,82!", "i", "g")
    c.tint(sash, "h", "2,82! 8,68! 16,68! 20,82!")
    c.lines(sash, "l", "24,61 29,70 40,81 | 10,70 18,69 27,68 | 17,70 21,80")
    c.lines(sash, "r", "7,77 19,76 32,75")
    for at in (24 + 55j, 50 + 57j, 26 + 60j, 52 + 62j, 29 + 65j, 52 + 67j, 33 + 70j, 49 + 72j, 38 + 73j, 44 + 74j):
        c.put(BEAD, at)


def draw_hand(c: Sketch) -> None:
    hand = c.piece("62,77! 61,71 59,66 60,64 63,67! 64,58 66,53 68,54 70,61 71,70 69,77!", "C", "o")
    c.fill(edge(hand, -2, 0), "B")
    c.fill(edge(hand, 1, 0) & (c.y < 70), "D")
    c.lines(hand, "y", "66,56 66,64 | 68,59 68,65 | 63,68 65,72")
    c.fill(edge(c.piece("58,82! 59,76! 66,76 73,75! 76,82!", "r", "n"), 0, -1), "m")


def draw(c: Sketch, mood: str, face: Face) -> None:
    draw_robe(c)
    skin = c.piece("40,6 52,9 58,18 59,28 58,34 59,41 56,48 53,56 47,58 38,54 31,48 24,38 21,24 27,11", "C", "o")
    c.tint(skin, "B", "36,4! 29,14 28,26 32,34 33,42 39,46! 39,51 48,58! 30,62! 14,30! 20,8!")
    c.tint(skin, "y", "26,10! 24,22 27,32! 31,44 36,52 44,58! 18,50! 18,14!")
    c.tint(skin, "D", "42,9 50,10 55,16 52,18 47,14 42,12")
    c.put("EE. .EE", 48 + 11j)
    c.put("x...x...x ......... ......... x...x...x", 38 + 12j)
    c.lines(skin, "B", "38,21 46,20 55,21 | 41,24 47,23 53,24")
    if mood == "worried":
        c.lines(skin, "y", "41,21 47,19 53,21 | 47,24 47,28")
    c.put("..ooo.. .oCCCo. oCByyB. oCyxyB. oCyxxB. oCByxB. .oCByB. .oCCBy. .oCCBo. .oyCBo. .oyCyo. ..ooo..", 20 + 32j)
    c.put("..B.D... ..B.D... ..B.D... ..B..D.. ..B..D.. .B...DD. .y....Dx yC....Cx xyy..yx. .xoxxo..", 45 + 34j)
    c.lines(skin, "y", "44,43 41,46 40,50 | 54,44 55,47 | 35,42 37,44")
    c.put(face.eyes, 34 + 31j)
    beard = c.piece("43,53! 46,55! 48,53! 50,54! 53,52! 54,58 52,65 49,70 49,78! 45,70 42,61", "w")
    c.fill(grow(beard) & ~beard & (c.y > 55), "t")
    c.fill(edge(beard, -2, 0), "v")
    c.lines(beard, "v", "48,56 49,62 48,69")
    c.lines(beard, "E", "52,54 52,61")
    c.put(face.mouth, 43 + 47j)
    brows = c.brush(face.brows)
    c.fill(shift(brows, 0, 1) & skin, "x")
    c.fill(brows, "E")
    c.fill(edge(brows, -1, 1) & shift(brows, -1, 0) | edge(brows, 0, 1), "v")
    draw_hand(c)


BUST = Bust(draw, {"calm": CALM, "worried": WORRIED}, BLINK, {"calm": TALK, "worried": TALK})
