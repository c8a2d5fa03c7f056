"""Bai the White Crane: white hair in a gold crown, and jade silk. Beaten, he has lost both."""
from pixels.canvas import edge, shift
from story.busts.bust import Bust, Face
from story.sketch import Sketch

CALM = Face("""
    ..........................
    .tsssst...............tsst
    .....tssst.........tsss...""", """
    ..........................
    00000000n...........n00000
    .000bEb000n.......n00Eb00.
    ..xwcb0bcE.........wcb0cw.
    ...yEdedEy..........dedy..
    .....yyy..................""", """
    ..........
    .xxooooy..
    ..........
    ...yyB....""")
STERN = Face("""
    .sst.....................s
    ..tssst...............tsst
    .....tssss.........ssss...
    ........tss.y...y.sst.....""", """
    ..........................
    0000n..................n00
    .000000000n........000000.
    ..xwcE0bc00.......00cE0cw.
    ...xEdedEy..........dedx..
    .....yyy..................""", """
    ..........
    ..oooooy..
    .x........
    ...yyB....""")
WARM = Face("""
    ...tssst..................
    .ts....tst................
    ...................tssssst""", """
    ....BBBB..................
    ..000000n.................
    0000bEb000n.......n0000000
    ..xwcb0bcE.........wcE0c0.
    ...yBddeBy.........yBddy..
    .....yyy..................""", """
    yx........
    .xoo......
    ...ooooox.
    ..........
    ....yyB...""")
BEATEN = Face("""
    ........ts.........st.....
    .....tsss...........sst...
    .tssst................tsst""", """
    ..........................
    ....yyyyy...........yyyy..
    ..y000000n.........n0000y.
    0000cb0b00n.......n0cb0c00
    ..xwEcdcEy.........ycdcx..
    ....yyyy............yyy...""", """
    ..........
    ..xoooox..
    .xh.......
    ..hyyB....""")
BLINK = """
    ..........................
    ..........................
    ....BBBBB...........BBBB..
    000.......n.......n.....00
    ..00000000.........000000."""
TALK = (".......... .xoooooy.. ..xEEEx... ...yyy....", ".......... .xoooooo.. ..oEEEEo.. ..xghhx... ...xxx....")
SNAP = (".......... ..ooooo... .xEEEEx... ...yyy....", "...oooo... ..oEEEEo.. .xggggx... ..yxxy....")
MURMUR = (".......... ...ooox... .xhggx.... ..hyy.....", "...ooo.... ..ogggo... .xhgggx... ..hyyy....")
WRY = ("xo........ .yoooooox. ..xEEEx... ...yyy....", "xo........ .ooooooox. ..oEEEEo.. ..xghhx... ...xxx....")


def draw_locks(c: Sketch, shape: str, shadows: str, partings: str, shine: str = "") -> None:
    hair = c.piece(shape, "w", "t")
    c.fill(edge(hair, -2, 1), "v")
    c.tint(hair, "v", shadows)
    if shine:
        c.tint(hair, "E", shine)
    c.lines(hair, "u", partings)


def draw_neck(c: Sketch) -> None:
    neck = c.piece("32,44! 47,50! 47,60 52,66! 47,80! 30,64! 33,57", "C", "o")
    c.tint(neck, "y", "28,44! 50,50! 48,60! 41,60 36,58 35,64! 28,66!")
    c.lines(neck, "B", "38,60 43,67 | 46,67 50,66")


def draw_robe(c: Sketch) -> None:
    sleeves = c.piece("4,82! 8,73 18,68 26,70! 26,82! | 56,82! 56,70! 62,68 70,73 74,82!", "f", "b")
    c.tint(sleeves, "e", "2,82! 8,72 20,72! 14,76 11,82! | 60,70! 67,76! 67,82! 60,82!")
    vest = c.piece("9,66! 20,66 31,61! 44,76! 52,62! 60,66 70,65! 64,72 62,82! 22,82! 19,73", "c", "a")
    c.tint(vest, "b", "8,68! 22,71 30,72 36,82! 20,82!")
    c.tint(vest, "d", "54,66! 66,67! 61,72 59,80! 57,72")
    c.fill(edge(vest, 0, -2) & (abs(c.x - 40) > 11), "q")
    c.fill(edge(vest, 0, -1) & (abs(c.x - 40) > 11), "l")
    c.put("m... lr.. .rqq", 8 + 64j)
    c.put("...m ..ll rrq.", 68 + 63j)
    c.put(".rrr.. r...r. r.rr.r .r...r ..rrr.", 24 + 73j)
    for collar, lining in (("48,58! 53,60 55,68 48,81! 43,76! 49,67", "49,60 50,67 45,75"),
                           ("32,55! 36,63 47,74! 45,82! 34,72 27,61!", "32,56 36,64 46,74")):
        band = c.piece(collar, "f", "a")
        c.fill(edge(band, -2, 1), "e")
        c.lines(band, "D", lining)


def draw_under_robe(c: Sketch) -> None:
    robe = c.piece("6,82! 10,73 20,68 31,61! 37,70 46,78! 51,70 51,62! 60,68 68,73 72,82!", "s", "0")
    c.tint(robe, "t", "8,75! 20,66! 30,62! 32,70! 20,72 | 54,62! 70,70! 72,82! 65,82! 62,73 55,70")
    c.fill(edge(robe, 1, -2) & (c.x > 52), "u")
    c.lines(robe, "1", "20,75 18,80 | 62,75 63,80 | 28,65 34,74 42,81 | 55,66 54,73 49,81")
    c.fill(edge(robe, 0, -2) & (abs(c.x - 42) < 12), "d")


def draw_head(c: Sketch) -> None:
    skin = c.piece("29,18! 54,16! 57,26 57.4,31 56.5,36 57,42 54.5,50 50.5,57.5 47,58 39,54 32,48! 28,36", "C", "o")
    c.tint(skin, "B", "26,14! 48,14! 46,22 38,28 33,34 34,43 38,46! 38,50 47,58! 28,58!")
    c.tint(skin, "D", "51,23 54,24 55,27 52,27")
    c.tint(skin, "B", "44,18! 54,18! 58,30! 53,23 49,21! 42,24 36,31! 34,26!")
    c.put(".yyy. yCBxy yBxy. yBxB. yCBx. .yBBy ..yyy", 25 + 35j)
    c.put("B... B.D. B.D. .BD. .B.D .B.D B..D yxxy .BB.", 47 + 37j)


def draw(c: Sketch, mood: str, face: Face) -> None:
    if mood == "beaten":
        draw_locks(c, "38,10 52,11 60,22 62,40 63,56 66,70! 56,64 30,66 12,74! 16,62 12,63! 17,48 18,28 25,15",
                   "10,76! 18,30! 26,30! 40,50! 62,40! 60,70!", "23,26 21,46 17,62 | 26,44 24,56 20,68 | 59,44 60,60")
        draw_neck(c)
        draw_under_robe(c)
    else:
        draw_locks(c, "33,9! 27,3 17,4 10,14 8,30 6,44 1,55! 8,50 5,64! 13,56 14,64! 20,50 21,32 23,18 30,14!",
                   "28,10! 20,11 16,24 15,42 10,60! 14,68! 28,40!", "25,7 17,11 13,26 11,42 8,50 | 19,22 18,42 14,56",
                   "24,4! 17,6 12,14! 18,9")
        draw_locks(c, "38,11 52,12 59,22 60,38 58,52! 30,50! 23,42 20,28 26,16", "18,28! 30,26! 62,36! 60,56! 20,56!",
                   "28,18 23,28 24,38")
        draw_neck(c)
        draw_robe(c)
    draw_head(c)
    c.put(face.eyes, 32 + 33j)
    c.put(face.brows, 32 + 29j)
    c.put(face.mouth, 44 + 49j)
    draw_locks(c, "47,13! 54,14 60,22 62,34 61,46 62,58! 58,48 58,34 55,24 49,19!", "48,18! 56,22 60,36! 56,40!",
               "54,18 59,27 60,40", "51,14! 56,16 60,24! 55,19")
    draw_locks(c, "49,19! 43,20 37,26 33,34 32,46 34,56 32,68! 29,56 28,44 29,34! 23,36! 23,24 30,15 40,11 48,13!",
               "22,22! 28,24! 34,21! 33,26! 42,18! 50,18! 36,32! 31,40! 22,40!",
               "44,16 36,22 31,32 30,42 | 36,15 29,22 26,32", "45,13! 38,13 31,18! 36,17! 35,20! 41,16")
    if mood == "beaten":
        strands = c.brush("48,17,1.6 46,24,1.3 46,31,.8 45,38,.4")
        c.fill((shift(strands, -1, 0) | shift(strands, 1, 0)) & (c.y > 20), "u")
        c.fill(strands, "w")
        c.put("...xA .xxA. xA...", 37 + 42j)
    else:
        c.fill(edge(c.piece(c.capsule(24 + 10j, 47 + 6j, 1.2, 1), "e", "b"), 0, -1), "f")
        crown = c.piece("31,14! 30,8 31,3 35,1.5 39,3 41,7 41,12! 36,12", "l", "n")
        c.tint(crown, "q", "26,0! 34,0! 33,8 35,16! 26,16!")
        c.lines(crown, "p", "34,2 33,6 34,10 | 31,11 36,10 41,10")
        c.lines(crown, "m", "36,2 38,3 40,7")
        c.put(".d. dfd cdc .c.", 36 + 5j)


BUST = Bust(draw, {"calm": CALM, "stern": STERN, "warm": WARM, "beaten": BEATEN}, BLINK,
            {"calm": TALK, "stern": SNAP, "warm": WRY, "beaten": MURMUR})
