"""A hanging platform. Its lacquered side and brass ends set it apart from a fixed plank."""
from objects.wheel import TURN_FRAMES, draw_wheel
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, grow
from scenery.brush import paint

CABLE_HEIGHT = 52  # px from the top of the deck to the cable
DECK_ORIGIN = 1j  # as on a plank, the outline lies above the row that she stands on
HANGER_ORIGIN = 16 + 60j

# The gold pattern is symmetrical, so that the right end can be the left one mirrored.
MIDDLE = Canvas.typed("""
    0000000000000000
    CCDCCCrpCCCDCCrp
    rqrrqqqoqrrqqqqo
    nnnnnnnnnnnnnnnn
    iirrrriiiirrrrii
    hhrhhrhhhhrhhrhh
    qqqhhqqqqqqhhqqq
    gggggggggggggggg
    0000000000000000""")
LEFT = Canvas.typed("""
    .000000000000000
    0DDmmlpCCCDCCCrp
    0mllrqoqrrqqqqqo
    0lrDpqnnnnnnnnnn
    0lrppq0iiirrrrii
    0lrrrqqp0hrhhrhh
    0rqqqqDp0qqhhqqq
    0qpppppo0ggggggg
    .000000000000000
    ..0fed0.........
    ...0d0..........
    ..0jih0.........
    ..0jih0.........
    ...000..........""")
YOKE = Canvas.typed("""
    ml.........................lr
    lrq.......jjjmmljji.......rqp
    .qjjjjjjjjiiilDqiiijjjjjjiip.
    ..hiiiiiiihhhrqphhhiiiiiihg..
    ...ggggggg.........ggggggg...""").outlined()
STRAP = Canvas.typed("vut vws uts vts uts uts vts").outlined()
RING = Canvas.typed(".v. v0t u0s").outlined()
# Round and dull, because a bright or pointed thing in the air would look like a pickup or a hazard.
ANCHOR = Canvas.typed("""
    .....vvuuu.....
    ...vvtssssuu...
    ..vtsqqoqqpst..
    .vtqqqpoqpppst.
    .vsqqppnppppos.
    vtqqpnnnnnppost
    vsqppnvvtnppost
    usoonnvwsnnoost
    usqppntssnppo2s
    usqppnnnnnpoo2s
    .usppppnppoo2s.
    .utppppoppoo2s.
    ..ttsooooo22s..
    ...tts2222ss...
    .....tssss.....""").outlined("1")


def draw_rope(c: Canvas, top: Point, bottom: Point) -> None:
    """Its outline is soft, so that the hero stands out in front of it."""
    rope = c.line(top, bottom) | c.line(top + 1, bottom + 1)
    c.fill(grow(rope) & ~c.solid, "n")
    paint(c, rope, "pqr", (c.y + c.x) % 3)


def hanger(turn: int) -> Canvas:
    c = Canvas(32, 60)
    wheel = HANGER_ORIGIN - CABLE_HEIGHT * 1j
    for x in (4, 27):
        draw_rope(c, complex(x, 21), complex(x, 56))
        c.blit(Canvas.typed("rrq poo rqq").outlined("n"), complex(x - 2, 50))
        c.blit(RING, complex(x - 2, 55))
    c.blit(STRAP, wheel - 2 + 4j)
    c.blit(YOKE, wheel - 15 + 8j)
    draw_wheel(c, wheel, turn)
    return c


def animations() -> dict[str, list[Frame]]:
    deck = {"left": LEFT, "middle": MIDDLE, "right": LEFT.flipped()}
    moving = [Frame(hanger(turn), 80, {"origin": HANGER_ORIGIN}) for turn in range(TURN_FRAMES)]
    return {name: [Frame(tile, anchors={"origin": DECK_ORIGIN})] for name, tile in deck.items()} | {
        "hanger": moving[:1], "hanger_moving": moving,
        "anchor": [Frame(ANCHOR, anchors={"origin": complex(ANCHOR.w // 2, ANCHOR.h // 2)})]}
