"""A portcullis of pale timber and iron. The arena's gate is red, and its teeth point up."""
from objects.wheel import TURN_FRAMES, draw_wheel
from pixels.atlas import Frame
from pixels.canvas import TILE, Canvas

BARS = Canvas.typed("""
    0rqp0.0rq0.0rqp0
    0rqp0.0rq0.0rqp0
    0rqp000rq000rqp0
    0vvuuvuuuuvuuut0
    0twstttwsttttws0
    0ss2sssss2ssss20
    0poo000po000poo0
    0rqp0.0rq0.0rqp0
    0rqp0.0rq0.0rpp0
    0qqp0.0rq0.0rqp0
    0rqp000qp000rqp0
    0rqpnqqrqnqqrqp0
    0rqpnpprqnpprqp0
    0rpp000rq000rqp0
    0rqp0.0rq0.0qqp0
    0rqp0.0rq0.0rqp0""")
SHOE = Canvas.typed("""
    0000000000000000
    0mDmllllllllllr0
    0rqDpqqDpqqqDpp0
    0qppoppppopppoo0
    0000000000000000
    0wvt000wu000wvt0
    0wvt0.0wu0.0wvt0
    0wut0.0wu0.0wut0
    .0v0..0vt0..0v0.
    .0v0...00...0v0.""")
# Dark, open and without an outline, like the scenery that she walks in front of.
RAIL_ROW, RAIL_CLAMP = ".on..........on.", ("uts..........uts", "ss2..........ss2")
HEAD = Canvas.typed("""
    .v...vvuuuuuuuuuuuuuut...u.
    .ut..utututututututusts.ts.
    ..uuutututututututuststts..
    ...ssssssssssssssssssss2...
    ....ihg0nnnnnnnnnnn0ihg....
    ....jihntuntnnnnntunjih....
    ....jihnsvsunnnnnsvsjih....
    ....jihntuntnnnnntunjih....
    ....jih0nnnnnnnnnnn0jih....
    .vvurrCrrrrrrrrrrrrrrrqvut.
    .uwtqqqpqqqqqqqqqqqqpqpuws.
    .ttspppppppppppppppppootss.
    ...nooooooooooooooooooon...
    ....qp...............qp....""")
HOUSING_ORIGIN = 6 + 12j


def foot() -> Canvas:
    c = Canvas.of(BARS.px)
    c.rect(0, TILE - SHOE.h, TILE, SHOE.h, ".")
    c.blit(SHOE, (TILE - SHOE.h) * 1j)
    return c


def rail() -> Canvas:
    return Canvas.typed(" ".join([RAIL_ROW] * 9 + list(RAIL_CLAMP) + [RAIL_ROW] * 5))


def housing(turn: int) -> Canvas:
    c = Canvas(28, 18)
    c.blit(HEAD.outlined())
    draw_wheel(c, 14 + 9j, turn)
    return c


def animations() -> dict[str, list[Frame]]:
    tiles = {"bars": BARS, "foot": foot(), "rail": rail()}
    turning = [Frame(housing(turn), 60, {"origin": HOUSING_ORIGIN}) for turn in range(TURN_FRAMES)]
    return {name: [Frame(tile, anchors={"origin": 0j})] for name, tile in tiles.items()} | {
        "housing": turning[:1], "housing_turning": turning}
