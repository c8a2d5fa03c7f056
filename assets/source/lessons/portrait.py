"""Mo, the designer: round spectacles, a brush, a scroll, and a cap whose wings show his mood."""
from dataclasses import replace

from pixels.atlas import Frame
from pixels.canvas import Point, edge, grow, heading, shift
from story.busts.bust import Bust, Face
from story.portraits import picture
from story.sketch import Sketch

CALM = Face("""
    ....nnnn...........nnn....
    ..nnnnnnn.........nnnnnn..
    .nn....................nn.""", """
    ..........................
    ....0000...........000....
    ...0nnnn0.........0nnn00..
    ..0EnE0nE.........EnE0nE..
    ..EEn00nE.........En00nE..
    ..EEo00oE.........Eo00oE..
    ...EEppE...........EppE...
    ....BBB.............BB....""", """
    ...........
    .xo.....ox.
    ...ooooo...
    ....BBB....""")
EAGER = Face("""
    ...nnnnn...........nnnn...
    .nnnnnnnnn........nnnnnnn.
    nn......................n.""", """
    ...00000...........0000...
    ..0nnmnn0.........0nmnn0..
    .0wnnEnnnE........nnEnnnE.
    .EEmEEEmnE........mEEEmnE.
    .EE00E00nE........00E00nE.
    .EEo0m0ooE........o0m0ooE.
    ..EEpqqpE.........Epqqp...
    ....BBB.............BB....""", """
    xo.......ox
    .ooooooooo.
    .oEEEEEEEo.
    ..oggggggo.
    ..xohAAho..
    ....xxxx...""")
SHOCKED = Face("""
    ......nnn.........nnn.....
    ...nnnnn...........nnnnn..
    .nnn..................nnn.""", """
    ..........................
    ..........................
    ..........................
    .....00.............00....
    .....00.............00....""", """
    ....ooo....
    ...ogggo...
    ..ogggggo..
    ..ogggggo..
    ..oghAhgo..
    ...ooooo...""", blinks=False)
PLEASED = Face("""
    ..........................
    ...nnnnn...........nnnn...
    .nnn...nnn........nn..nnn.""", """
    ..........................
    ..........................
    ....0000...........0000...
    ...000000.........000000..
    ..00....00.......00....00.
    ..0......0.......0......0.
    ..........................
    ...BBBBB...........BBBB...""", """
    xo.......ox
    ..oooooooo.
    ..oEEEEEo..
    ...ooooo...
    ....BBB....""", blinks=False)
BLINK = """
    ..........................
    ..........................
    ..........................
    ..........................
    ..0......0.......0......0.
    ..00....00........0....00.
    ...000000..........0000..."""
TALK = ("........... ..xooooox.. ...oEEEo... ....xxx....",
        "........... ..ooooooo.. ..oEEEEEo.. ..ogggggo.. ...ohAho... ....xxx....")
GRIN = ("xo.......ox .ooooooooo. ..oEEEEEo.. ...xxxxx...",
        "xo.......ox .ooooooooo. .oEEEEEEEo. .ogggggggo. ..ogggggo.. ..xohAAho.. ....oooo...")
GASP = ("........... ....ooo.... ...ogggo... ...ohAho... ....ooo....",
        "...ooooo... ..oEEEEEo.. .ogggggggo. .ogggggggo. .ogghAhggo. ..ohAAAho.. ...ooooo...")
SPARKLE = "...m... ...m... ..mEm.. mmEEEmm ..mEm.. ...m... ...m..."
WING_LIFT = {"calm": -6, "eager": 20, "shocked": 44, "pleased": -26}  # degrees
BRUSH = {"calm": (67 + 71j, -80), "eager": (69 + 62j, -82), "shocked": (69 + 70j, -74), "pleased": (66 + 73j, -68)}


def draw_wing(c: Sketch, root: Point, along: Point, length: float) -> None:
    tip = root + along * length
    wing = c.piece(c.capsule(root, tip - along * 6, 1, 1.6) | c.capsule(tip - along * 9, tip, 1.8, 3.8), "4", "0")
    c.fill(edge(wing, 0, 2), "3")
    c.fill(edge(wing, 0, -1), "7")


def draw_cap(c: Sketch) -> None:
    crown = c.piece("27,20! 27,9 31,3 40,2 47,4 49,14!", "4", "0")
    c.fill(edge(crown, -3, 0), "3")
    c.fill(edge(crown, 1, -1), "7")
    c.lines(crown, "6", "38,4 43,5 45,8")
    cap = c.piece("23,33! 23,22 29,14 42,11 54,13 60,20 61,27! 46,24 33,27", "4", "0")
    c.tint(cap, "3", "20,36! 20,14! 33,12! 29,20 31,32!")
    c.tint(cap, "5", "40,13 52,14 57,19 49,18 40,17")
    c.lines(cap, "7", "44,13 52,14 57,18")
    c.lines(cap, "q", "23,30 33,24 46,21 60,24")
    c.lines(cap, "l", "41,22 46,21 56,23")
    c.put(".qllq. qdffel qdeedl qcddcq .pqqp.", 46 + 18j)


def draw_robe(c: Sketch) -> None:
    robe = c.piece("10,82! 14,71 24,65 35,60! 50,61! 59,67 66,73 68,82!", "u", "s")
    c.tint(robe, "t", "8,82! 12,68! 32,58! 56,60! 52,72 40,76 30,72 24,82!")
    c.fill(edge(robe, 1, -2) & (c.x > 54), "v")
    c.piece("35,54! 49,56! 50,66! 45,72! 35,63!", "y", "o")
    c.fill(edge(c.piece("50,62! 54,65! 49,74 42,82! 37,82! 46,71", "s", "1"), 1, 1), "l")
    c.fill(edge(c.piece("34,59! 38,66 46,71! 43,76! 34,70 30,63!", "s", "1"), -1, 1), "r")


def draw_scroll(c: Sketch) -> None:
    """It unrolls from a rod on his shoulder, and runs out of the picture."""
    paper = c.piece("7,65! 24,61! 27,68 26,75 29,82! 11,82! 9,76 10,71", "D", "n")
    c.fill(edge(paper, -2, 0), "C")
    c.tint(paper, "r", "4,64! 26,58! 28,66! 6,71!")
    for start, length in ((13 + 71j, 8), (13 + 74j, 6), (13 + 77j, 9)):
        c.put("j." + "p" * length, start)
    c.fill(edge(c.piece(c.capsule(3 + 65j, 28 + 59j, 1.7, 1.7), "i", "g"), 0, -1), "j")
    roll = c.piece("6,61! 23,57! 25,63! 8,67!", "D", "n")
    c.fill(edge(roll, 0, 2), "C")
    c.fill(edge(roll, 0, -1), "E")


def draw_brush(c: Sketch, hand: Point, degrees: float) -> None:
    up = heading(degrees)
    cuff = c.piece(c.capsule(hand + 7j, hand - 2 + 24j, 5, 9), "u", "s")
    c.fill(edge(cuff, -3, 0), "t")
    c.fill(cuff & c.disc(hand, 8), "s")
    c.fill(cuff & c.disc(hand, 9) & ~c.disc(hand, 8), "r")
    c.fill(edge(c.piece(c.capsule(hand - up * 6, hand + up * 14, 1.2, 1.2), "q", "n"), 1, 0), "r")
    hair = c.piece(c.capsule(hand + up * 17, hand + up * 26, 2.7, .4), "D", "n")
    c.fill(hair & ~c.disc(hand + up * 12, 6.6), "i")
    c.fill(edge(hair, 1, 0) & ~c.disc(hand + up * 12, 6.6), "j")
    c.piece(c.disc(hand + up * 13.5, 1.6), "l")
    c.put("..ooooo... .oCCDDDoo. oBCCyyyCDo oBCCCCCCCo oyBCyyyyo. oyBCCCCCDo .oyBByyyo. .oyBCCCCo. ..oooooo..",
          hand - 5 - 4j)


def draw_spectacles(c: Sketch, mood: str, face: Face) -> None:
    slip = 1j if mood == "shocked" else 0j
    lenses = c.oval(38 + 41j + slip, 7.4, 7.4) | c.oval(55.5 + 41j - slip, 6.9, 7.4)
    glass = lenses & ~grow(~lenses)
    c.fill(shift(lenses, 0, 1) & c.solid, "y")
    c.fill(glass, "E" if mood == "shocked" else "D")
    c.fill(edge(glass, -1, -1), "w" if mood == "shocked" else "C")
    c.put(face.eyes, 33 + 37j)
    rims = lenses & ~glass | c.curve("45,40 47,39 49,40 | 31,40 25,39")
    c.fill(shift(rims, 0, 1) & ~glass & c.solid, "q")
    c.fill(rims, "n")
    c.fill(rims & (c.y < 37), "o")
    c.fill(rims & (c.y < 37) & ((abs(c.x - 41) < 2) | (abs(c.x - 58) < 2)), "q")


def draw(c: Sketch, mood: str, face: Face) -> None:
    draw_wing(c, 25 + 25j, heading(180 + WING_LIFT[mood]), 19)
    draw_wing(c, 58 + 22j, heading(-WING_LIFT[mood]), 16)
    draw_robe(c)
    draw_scroll(c)
    c.piece("24,28! 36,28! 34,54! 26,50 23,40", "n", "0")
    skin = c.piece("31,24! 59,22! 60,34 60,43 61,51 58,59 50,64 41,63 32,57 28,47 30,36", "C", "o")
    c.tint(skin, "B", "26,20! 62,20! 62,28! 46,26 35,30 32,44 34,54 41,61 52,65! 24,68!")
    c.tint(skin, "n", "26,24! 34,24! 32,31 30,39! 26,39!")
    draw_cap(c)
    c.put("..ooo.. .oCCCo. oCByyB. oCyxyB. oCyxBB. oyCyyB. .oyCCB. ..ooyy.", 22 + 40j)
    if mood in ("eager", "pleased"):
        c.put(".AAAA.................AA. AAAAAA...............AAAA", 34 + 50j)
    else:
        c.put("..uu .utu uu..", 33 + 53j)  # a smudge of ink
    draw_spectacles(c, mood, face)
    c.put("..BD.. ..BD.. .B.DD. .B..Dy .yC.Cx ..xxx.", 45 + 45j)
    c.put(face.brows, 33 + 29j)
    c.put(face.mouth, 43 + 55j)
    whiskers = ("47,52,.8 43,53,1 40,53,.7 37,52,.3 | 51,52,.8 55,52,1 59,52,.7 63,50,.3" if mood == "shocked" else
                "47,52,.8 44,53,1 41,55,.7 38,54,.3 | 51,52,.8 54,53,1 57,55,.7 60,54,.3")
    c.fill(c.brush(whiskers + " | 49,64,1.8 50,68,1.2 52,71,.3"), "n")
    draw_brush(c, *BRUSH[mood])
    if mood == "shocked":
        c.put("..w.. ..w.. .wEw. vwEww vwwwv .vvv.", 13 + 34j)
        c.put(".w. wEw vwv", 8 + 44j)
    if mood == "eager":
        c.put(SPARKLE, 9 + 36j)
        c.put(".m. mEm .m.", 6 + 47j)


BUST = Bust(draw, {"calm": CALM, "eager": EAGER, "shocked": SHOCKED, "pleased": PLEASED}, BLINK,
            {"calm": TALK, "eager": GRIN, "shocked": GASP, "pleased": GRIN})


def animations() -> dict[str, list[Frame]]:
    tags = {}
    for mood, face in BUST.moods.items():
        rest = picture(BUST, mood, face)
        blink = picture(BUST, mood, replace(face, eyes=BLINK)) if face.blinks else rest
        half, wide = (picture(BUST, mood, replace(face, mouth=mouth)) for mouth in BUST.speech[mood])
        tags[mood] = [(rest, 2300), (blink, 100), (rest, 160), (blink, 90)]
        tags[f"{mood}/speaking"] = [(half, 60), (wide, 100), (half, 60), (rest, 70), (wide, 90), (half, 70)]
    return {tag: [Frame(shown, milliseconds, {"origin": 0j}) for shown, milliseconds in loop]
            for tag, loop in tags.items()}
