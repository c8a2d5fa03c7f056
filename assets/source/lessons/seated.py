"""Mo at his low desk in the yard. The scroll runs off the desk, and never ends."""
from math import sin, tau

from enemies.shapes import patched
from figures.rig import finish, part
from pixels.atlas import Frame
from pixels.canvas import Point, edge, grow, heading
from story.sketch import Sketch
from story.villagers import arm

ORIGIN = 44 + 64j
SEAT = ORIGIN - 14 - 3j
HEAD = """
    ...2334.........
    ..223345........
    ..2233344444....
    ..22233334455...
    ..2qqqqqlleel...
    ..nnyCCCCCCCC...
    ..nnyCoooCCooo..
    ..nnooEEEooEEEo.
    ..yCxoEE0ooEE0o.
    ..xyyoEEEooEEEo.
    ...xyyoooCCooo..
    ...xyyCCCCCyC...
    ....xyyCnnCnn...
    .....xyyCxxC....
    .........nn.....
    ..........n....."""
BODY = """
    ......tDyyD.......
    ....ttuuDyDu......
    ...sttuuuDDuv.....
    ...sttuuuDuuv.....
    ..ssttuuDuuuv.....
    ..ssttuuuuuuv.....
    ..ssttuuuuuuv.....
    ..sstttuuuuuv.....
    ..ghhiiiijjlj.....
    ..sstttuuuuiuv....
    .ssttttuuuuiuuvv..
    .sstttuuuuuuuuuvv.
    sssttuuttuuuuuuuvv
    ssstttttttttuuuuuv
    nnsssssttttttttuu."""
DESK = """
    pq......................rp
    opqqqqqqqqqqqqqqqqqqqqqqpo
    .nooooooooooooooooooooooo.
    ...opno..............onpo.
    ...opn................npo.
    ...op..................po.
    ...op..................po.
    ...op..................po.
    ...op..................po.
    ..oopp................ppoo"""
SPARE_SCROLLS = "....DCC.... ...DqpCr... ...CppCr... ..DCCrDCC.. .DqpCDqpCr. .CppCCppCr. ..Crr.Crr.."


def draw_desk(c: Sketch, written: int) -> None:
    """The marks on the paper move along by `written` pixels."""
    c.put(SPARE_SCROLLS, ORIGIN - 40 - 7j)
    c.put(DESK, ORIGIN - 6 - 10j)
    c.piece(c.brush("27,-3,2.6 30,-9,2.6 34,-11,2.6", ORIGIN), "r")
    for path in ("34,-11,2.5 37,-8,2.5 38,-4,2.5", "17,-13,2.5 22,-11,2.5 23,-5,2.5 27,-3,2.5"):
        paper = c.piece(c.brush(path, ORIGIN), "D", "o")
        c.fill(edge(paper, 1, 0), "C")
        c.fill(paper & ~grow(~paper) & ((c.y - written) % 2 == 0) & (c.y > ORIGIN.imag - 12), "q")
    sheet = c.piece(c.polygon([ORIGIN + p for p in (1 - 15j, 19 - 15j, 19 - 11j, -2 - 11j)]), "D")
    c.fill(edge(sheet, 0, -1), "E")
    c.fill(sheet & ~grow(~sheet) & ((c.x - written) % 2 == 0) & (c.x > ORIGIN.real + 4), "q")
    c.put("..DDD.. .DqqqC. DqDDCqr DqDpCqr DqDqqCr .CqCCr. ..rrr..", ORIGIN + 35 - 7j)


def draw_brush(c: Sketch, at: Point, degrees: float) -> None:
    down = heading(degrees)
    c.fill(c.line(at - down * 6, at + down * 2), "r")
    c.fill(c.capsule(at + down * 3, at + down * 5, 1, .5), "j")


def draw_head(c: Sketch, face: str, neck: Point, wing_lift: float) -> None:
    for root, along, length in ((-5 - 10j, heading(180 + wing_lift), 7), (5 - 12j, heading(-wing_lift), 4)):
        part(c, c.capsule(neck + root, neck + root + along * length, .6, 1.5), "235")
    c.put(face, neck - 7 - 14j)


def draw_body(c: Sketch, hop: int) -> Point:
    """Returns where his neck is."""
    c.put(".hiiiiiiiiiiiiiiiiiij. lhhhhhhhhhhhhhhhhhhhil .gggggggggggggggggggg.", SEAT - 10)
    c.put(BODY, SEAT - 8 - (15 + hop) * 1j)
    return SEAT - (15 + hop) * 1j


def writing(index: int) -> Frame:
    """He scribbles for 16 frames, then looks up with a new idea for 8."""
    c, pondering = Sketch(88, 65), index >= 16
    neck = draw_body(c, 0)
    draw_desk(c, min(index, 16) // 2)
    face = patched(HEAD, "DDD..DDD 000..000 DDD..DDD", 6 + 7j) if index == 18 else HEAD
    draw_head(c, face, neck + (0 if pondering else 1 + 1j), 24 if index >= 20 else -8 + 9 * sin(index * tau / 8))
    scribble = 15 + (0, 1, -1, 0)[index % 4] + (index % 2 - 2) * 1j
    hand = neck + (13 - index // 20 * 2j if pondering else scribble)
    draw_brush(c, hand + 1 - (4j if pondering else 1j), -80 if pondering else 80)
    arm(c, neck + 1 + 4j, hand, "tuv", 2.4, 7)
    return Frame(finish(c), 170 if pondering else 110, {"origin": ORIGIN})


def shocked(index: int) -> Frame:
    """He throws up his hands, and his brush spins over them."""
    c, shake = Sketch(88, 65), index % 2
    draw_desk(c, 0)
    neck = draw_body(c, (1, 2, 2, 1, 0, 0)[index])
    arm(c, neck + 3 + 3j, neck + 12 - (5 + shake) * 1j, "tuv", 2.2, far=True)
    face = patched(patched(HEAD, "EEE..EEE E0E..E0E", 6 + 7j), "Cggg .ghg", 8 + 12j)
    draw_head(c, face, neck - 1, 50 + 10 * shake)
    arm(c, neck - 3 + 4j, neck - 13 - (3 - shake) * 1j, "tuv", 2.2)
    draw_brush(c, neck + 17 - 17j, index * 60)
    c.put(".w wE vw", neck - 14 - index * .8 - (13 - index * .6) * 1j)
    return Frame(finish(c), 80, {"origin": ORIGIN})


def animations() -> dict[str, list[Frame]]:
    return {"seated": [writing(index) for index in range(24)], "seated/shocked": [shocked(index) for index in range(6)]}
