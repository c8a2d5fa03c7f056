"""The three whom she meets on the road. Heads and bodies are typed, and the arms are jointed."""
from math import cos, sin, tau

import numpy as np

from enemies.shapes import patched
from figures.rig import finish, joint, part
from pixels.atlas import Frame
from pixels.canvas import Point, heading, snap
from story.sketch import Sketch

FEET = 32 + 60j
IDLE_FRAMES, TALK_FRAMES = 32, 12

TAO_HEAD = """
    .....ttuuu....
    .u..ttuvuuuu..
    tuuttvtuuuvuu.
    .tsstttuuuuuu.
    tusstttttvwww.
    t.uvuvvwwyCCw.
    .uvvuvwyCvvCv.
    .uvuuxyyC00C0.
    ..uu.xyyCCCCCC
    ......lyAACyCy
    ......xyyCxxC.
    .......xyyCC.."""
TAO_BODY = """
    .......5678......
    .....567778r.....
    ....56777r8r8....
    ...5667778r88....
    ...56677778r88...
    ..556677778r88...
    ..5566777788r8...
    ..55667777788....
    ..4556677778r8...
    .rq4556677778....
    .qpppqqqrrrrrr...
    .qp55667pqqrrr...
    .p556677pqqrrrr..
    ..556677pqqrrrr..
    .4556677pqpppqr..
    .4556677pqprrqr..
    .qqqrrrrpqqpprr..
    ..1sssttpqqrqrr..
    ..1sststpqqrqrr..
    ..1sststppqqqqq..
    ..1sstsstt1stt...
    ..1sstsstt1stt...
    ..11s1ssst1sst...
    ....uvv...uv.....
    ....nooo..nooo...
    ....nooop.nooop.."""
DOU_HEAD = """
    ...o.o.p......
    ....non.......
    .....no.......
    ....hijnoo....
    ..nnnoooppoo..
    .nnnnnoonnonnp
    nnnnyCnCCnCCn.
    .nnnyCCnnCCn..
    .nxyyCCE0CC0C.
    ..xyyCC00CC0C.
    ...xyEECCCCCC.
    ...xyEECCxxC..
    ....xyyCCCC..."""
DOU_BODY = """
    ...deyyed...
    ..cddeyCee..
    ..cdddeCed..
    ..cddddedd..
    ..cdddrddd..
    ..ccdddedd..
    ..bccddedd..
    ..pqqrrrlr..
    .bccdddqddd.
    .bcccddqcdd."""
HUI_HEAD = """
    ....yCCCC....
    ...yCCDDDC...
    ..yyCCDEDCC..
    .xyyCCCDCCC..
    .xyyyCCCCCC..
    .xyyywEEECEE.
    .xyCxwyyCCCwE
    .xyCxwynnCnCw
    ..xyxvyCCCCCv
    ..xy.xyCCCyy.
    .....xyCxxC..
    ......xywEE..
    ........wEw..
    ........vw...
    .........w..."""
HUI_BODY = """
    ......pqyyq.......
    ....hiiqryrl......
    ...hiijiqrrll.....
    ..ghiliijqrrll....
    ..ghiiliijrrll....
    ..ghhiiliijrrl....
    ..ghlllllllirl....
    ..ghhliiiliijl....
    ..ghhliiiliiij....
    ..gghliiiliiij....
    ..gghliiiliiij....
    ..ggrrllllllll....
    ..gghhhliiilij....
    ..gghhhliiilij....
    ..gghhhliiilij....
    .pgghhhliiilij....
    .pqgghhliiilijl...
    .pqqrrrlllllljl...
    .pqqqgghhhiiijl...
    .ppqqqqgghhiijl...
    .ppqqpqrrgghijl...
    .ppqqpqrrrqrrll...
    .ppqqpqrrrqrrll...
    oppqqpqrrrqrrrl...
    oppqqpqrrrqrrrll..
    oppqppqrrrqqrrll..
    oppqppqqrrqqrrrl..
    ooppoppqqqppqqqr..
    ....tuu...tuu.....
    ....tuv...tuv.....
    ....nooo..nooo....
    ....nooop.nooop..."""
BASKET = """
    ..dd.ef...
    .cdeddee..
    qrrrrrrrll
    opqpqpqpqr
    oqpqpqpqrq
    opqpqpqpqr
    oppppqqqqr
    .opqpqpqr.
    .oqpqpqpr.
    .opqpqpqr.
    .oppppqqr.
    ..opqpqr..
    ..ooppqq.."""
TEAPOT = """
    .....E...... ...uvwwE...E .uuttuuuu.wE u.uvwwwEEvw. u.uttuuuuw.. .uuvwwwEE... ..uuvvvw.... ...tuuu....."""


def arm(c: Sketch, shoulder: Point, hand: Point, tones: str, width: float, bone: float = 6, far: bool = False) -> Point:
    """Returns where the hand could reach."""
    elbow, tip = joint(shoulder, hand, bone, 1)
    wrist = tip + (elbow - tip) * .35
    sleeve = c.capsule(shoulder, elbow, 2, width * .9) | c.capsule(elbow, wrist, width * .9, width)
    if width > 2.4:
        sleeve |= c.polygon([elbow, wrist, wrist + 8j, elbow + 5j])
    part(c, sleeve, tones, far)
    part(c, c.disc(snap(tip) + .3 + .3j, 1.45), "xyC")
    return snap(tip)


def draw_fan(c: Sketch, hand: Point, aim: float) -> None:
    """A paper fan, spread, with a red border."""
    offset = (c.x + 1j * c.y - hand) * heading(-aim)
    angle = np.angle(offset, deg=True)
    paper = c.piece((abs(offset) < 9.6) & (abs(angle) < 42), "D", "n")
    c.fill(paper & ((angle + 42) % 28 < 10), "r")
    c.fill(paper & (abs(offset) > 8.2), "j")


def finished(c: Sketch, head: Point, milliseconds: int) -> Frame:
    return Frame(finish(c), milliseconds, {"origin": FEET, "head": head})


def tao(phase: float, talking: bool) -> Frame:
    """She fans herself with the teapot ready, and wags the fan when she talks."""
    c, beat = Sketch(64, 62), tau * phase
    sink = round(.5 + .5 * sin(beat * 2))
    neck = FEET + 2 - 26j + sink * 1j
    pot = arm(c, neck + 2 + 4j, neck + 9 + 11j - talking * 1j * sin(beat), "678", 2, far=True)
    c.put(TEAPOT, pot - 2j)
    c.put(TAO_BODY, FEET - 8 - 26j)
    face = patched(TAO_HEAD, "yC nn", 9 + 7j) if .7 < phase < .8 and not talking else TAO_HEAD
    if talking and round(phase * TALK_FRAMES) % 3:
        face = patched(face, "gg yh", 10 + 10j)
    c.put(face, neck - 7 - 11j + talking * round(.5 + .5 * sin(beat)))
    wave = sin(beat * 2) if talking else sin(beat * 6) * (phase < .67)
    hand = neck + (9 + 4j + 1j * wave if talking else 3 + 7j + wave)
    aim = -50 + 22 * wave if talking else -34 + 16 * wave
    draw_fan(c, hand, aim)
    arm(c, neck - 3 + 4j, hand, "789", 2.1, 6.5)
    frame = finished(c, neck - 11j, 100)
    for puff in range(2):
        rise = (phase * (1 if talking else 3) + puff / 2) % 1
        c.rect(round(pot.real + 11 + sin(rise * 7) * 1.2), round(pot.imag - 5 - rise * 8), 1, 2 - (rise > .6), "w")
    return frame


def dou(phase: float, talking: bool) -> Frame:
    """He taps a foot under his load and mops his brow. When he talks he bounces, and points up the road."""
    c, beat = Sketch(64, 62), tau * phase
    bounce = round(1.5 * abs(sin(beat))) if talking else round(.5 + .5 * sin(beat * 4))
    hip = FEET - 10j - bounce * 1j
    neck = hip - 9j
    c.put(BASKET, neck - 13 - 4j + (bounce > 0) * 1j)
    pointing = neck + 13 - 2j - 2j * sin(beat * 2)
    tip = arm(c, neck + 2 + 2j, pointing if talking else neck + 5 + 5j, "xyC", 1.4, 5, far=not talking)
    if talking:
        c.fill(c.line(tip, tip + 3 - 1j), "C")
    tap = 0 if talking or phase > .5 else round(phase * IDLE_FRAMES) // 2 % 2
    for side, lift in ((3, tap), (-3, 0)):
        ankle = FEET + side - 3j
        part(c, c.capsule(hip + side * .6, ankle, 1.4, 1.1), "xyC", side > 0)
        part(c, c.capsule(hip + side * .6, hip + side * .9 + 3j, 2.3, 2.4), "opq", side > 0)
        c.put("yy.CC xyyq. qqq.." if lift else "yy... xyyCC qqqrr", ankle - 1)
    c.put(DOU_BODY, neck - 6)
    mopping = not talking and .55 < phase < .92
    face = patched(DOU_HEAD, "CCCCC nnCCn", 7 + 8j) if mopping else DOU_HEAD
    if mopping or talking and round(phase * TALK_FRAMES) % 3:
        face = patched(face, "gg hA", 9 + 11j)
    c.put(face, neck - 7 - 12j)
    lifted = min(1, 3 * sin((phase - .55) / .37 * tau / 2)) if mopping else 0
    hand = neck - 1 + 8j + lifted * (4 - 14j + 2.5 * sin(beat * 7))
    hand = arm(c, neck - 2 + 2j, hand, "xyC", 1.4, 5.4)
    c.put("ijj hij .hi .h.", hand - 1)
    frame = finished(c, neck - 12j, 90)
    if mopping:
        flight = (phase - .55) / .37
        c.put("w v", neck + 9 - 10j + flight * (6 + 10j * (flight - .5)))
    return frame


def hui(phase: float, talking: bool) -> Frame:
    """He tells his beads with one hand raised in prayer, and opens that hand when he talks."""
    c, beat = Sketch(64, 62), tau * phase
    neck = FEET + 1 - 32j
    nod = round(.5 + .5 * sin(beat * (1 if talking else 2)))
    raised = neck + (11 + 6j + 2 * cos(beat) + 2j * sin(beat) if talking else 8 + 6j + nod * 1j)
    palm = arm(c, neck + 2 + 3j, raised, "qrl", 2.5, 7, far=True)
    c.put("..... ..... ..... .C.CC yCCCC yyyy." if talking else "..CC. .yCC. .yCC. CyCC. yCCC. .yy..", palm - 1 - 4j)
    c.put(HUI_BODY, FEET - 8 - 32j)
    face = patched(HUI_HEAD, "gg", 8 + 10j) if talking and round(phase * TALK_FRAMES) % 3 else HUI_HEAD
    c.put(face, neck - 6 - 11j + nod * 1j)
    hand = arm(c, neck - 4 + 4j, neck + 6 + 12j + .7j * sin(beat * (1 if talking else 4)), "qrl", 2.5, 7)
    for bead in range(9):
        angle = tau * (bead + phase * (1 if talking else 8) % 1) / 9
        c.put("x o", hand + 2 + 5j + 2.4 * sin(angle) - 4.6j * cos(angle) + sin(beat * 2) * (1 - cos(angle)) / 2)
    return finished(c, neck - 11j, 110)


def villagers() -> dict[str, list[Frame]]:
    return {f"{draw.__name__}/{tag}": [draw(frame / count, tag == "talk") for frame in range(count)]
            for draw in (tao, dou, hui) for tag, count in (("idle", IDLE_FRAMES), ("talk", TALK_FRAMES))}
