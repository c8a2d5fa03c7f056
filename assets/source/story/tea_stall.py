"""Granny Tao's stall in the ending's picture, and the two of them at their tea."""
from math import sin, tau

from figures.rig import finish
from hero.head import draw_face, draw_hat
from pixels.canvas import Canvas, Point, edge, grow
from scenery.brush import area, beam, form, lashing, limb, masonry, paint, recoloured, shadow
from scenery.carpentry import thatch
from story import villagers
from story.sketch import Sketch

FRAMES = 32
SEATED = """
    ....uvwwE.........
    ...uvvwwwE........
    ...uvvwwwwE.......
    ...uvvwcwwE.......
    ...uvvcdwwE.......
    ...uuvcwwwE.......
    ...uuvvwwE........
    ....uvvwwE........
    ....bccddd........
    ...bcuvwwwwwE.....
    ..bcuvvwwwwwwwE...
    ..cuuvvvwwwwwwwE..
    ..cuuuvvvvvvwwwE..
    .....uuuuuuvvwwE..
    .........ccccddd..
    ..........1s.1st..
    ..........1s.1st..
    ..........no.nop..
    ..........no.nop..
    ..........no.nop..
    ..........nooooop.
    ..........nonooopp"""
CUP = "wEEE vwwE .vw."
KETTLE = "...ooo..... ..o...o.... ..o.l.o.... ..qrrlm...l .pqrrlml.rl .pqqrrllrq. .opqqrrlq.. ..oppqqq..."
MEDICINE_BOX = "hiiiiiiij ghhhhhhii gnnnnnnnh ghhhlhhhi ghhlmlhhi ghhhlhhhi gnnnnnnnh ghhhlhhhi ggggggghh"
# The character for tea.
TEA = """
    ...0...0... 00000000000 ...0...0... .....0..... ....0.0.... ..00...00.. 00...0...00 ..0000000..
    .....0..... ..0..0..0.. .0...0...0. ....00....."""


def stall() -> Canvas:
    """Its floor is the picture's lowest row."""
    c = Sketch(230, 112)
    screen = area(c, 22, 40, 60, 72)
    paint(c, screen, "nop", 1 + (c.x % 3 > 0) - (c.y % 14 == 0))
    shadow(c, screen & (c.y + c.x * .3 < 80))
    for shelf in (72, 90):
        for index, x in enumerate(range(28, 74, 10)):
            jar = Canvas.typed("..iij.. ..qrr.. .tuvwv. tuuvwvv tuuuvvv ttuuuvu .ttuuu.").outlined("1")
            c.blit(recoloured(jar, "tuvw", ("tuvw", "opqr", "bcde")[(index + shelf // 9) % 3]), complex(x, shelf - 9))
        beam(c, complex(24, shelf), complex(80, shelf), 1, "opq")
    for x in (20, 83, 178):
        beam(c, complex(x, 38), complex(x, 112), 2, "opq")
        lashing(c, complex(x, 56))
    beam(c, 178 + 60j, 164 + 44j, 1.1, "opq")
    roof = Canvas(c.w, c.h)
    thatch(roof, 98, 16, 96, 32)
    c.blit(recoloured(roof, "opq", "pqr"))
    beam(c, 212 + 14j, 212 + 112j, 1.1, "cde")
    beam(c, 196 + 20j, 216 + 20j, .6, "cde")
    flag = c.piece("194,22! 209,22! 209,40 207,58! 200,53! 192,58! 194,40", "D", "1")
    c.fill(edge(flag, 0, 3) | edge(flag, 0, -2), "i")
    c.put(TEA.replace("0", "n"), 196 + 32j)
    beam(c, 92 + 103j, 116 + 103j, 1.1, "opq")
    for x, top in ((95, 104), (112, 104), (123, 96), (138, 96)):
        beam(c, complex(x, top), complex(x, 112), .6, "opp")
    form(c, area(c, 119, 94, 24, 3), "pqr")
    c.blit(Canvas.typed(CUP).outlined("1"), 131 + 90j)
    c.blit(Canvas.typed(MEDICINE_BOX).outlined("1"), 66 + 100j)
    c.fill(grow(area(c, 186, 98, 18, 14)), "1")
    masonry(c, area(c, 186, 98, 18, 14), "stuv", 6, 4)
    c.put(".nnnn. nnjnnn njkjjn jklmkj", 192 + 106j)
    c.blit(Canvas.typed(KETTLE).outlined("1").flipped(), 187 + 89j)
    return c


def steam(c: Sketch, source: Point, height: int, phase: float) -> None:
    for rise in range(height):
        if (rise / 9 - phase * 4) % 1 < 1 - rise / height * .7:
            at = source + sin(rise / 3 - phase * tau * 2) * (.5 + rise / 8) - rise * (.15 + 1j)
            c.rect(round(at.real), round(at.imag), 1 + (3 < rise < height - 6), 1, "E")


def yan(c: Sketch, feet: Point, phase: float) -> None:
    """She holds her cup, and lifts it for one long sip."""
    neck, sip = feet - 1 - 23j, min(1, max(0, 2.2 * sin(tau * (phase - .5))))
    for length, drop, lag in ((13, .9, 1.4), (21, .45, 0)):
        scarf = limb(c, [neck - 3 - t * length + 1j * t * (length * drop + 2 * sin(t * 6 - phase * tau * 3 - lag))
                         for t in (step / 9 for step in range(10))], 1.8, .9)
        paint(c, scarf, "hij", 1 + edge(scarf, 0, -1) - edge(scarf, 0, 1))
    c.put(SEATED, feet - 8 - 22j)
    draw_face(c, neck, "shut" if sip > .5 else "calm", 0)
    draw_hat(c, neck, 0)
    hand = villagers.arm(c, neck - 1 + 3j, neck + 9 + 6j - sip * (3 + 6j), "vwE", 2.2)
    c.put("efff deef .de.", hand - 3j)
    finish(c)
    if not sip:
        steam(c, hand + 2 - 5j, 7, phase)


def tea_drinkers(feet: Point) -> list[Canvas]:
    """`feet` is where Yan sits, in each picture."""
    pictures: list[Canvas] = []
    for frame in range(FRAMES):
        c, phase = Sketch(150, int(feet.imag) + 1), frame / FRAMES
        yan(c, feet, phase)
        c.blit(villagers.tao(phase, talking=False).picture.flipped(), feet + 55 - villagers.FEET)
        steam(c, feet + 83 - 21j, 23, phase)
        pictures.append(c)
    return pictures
