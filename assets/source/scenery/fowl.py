"""Birds that stand about: fixtures whose origin is between their feet."""
from pixels.canvas import Canvas, Point, edge
from scenery.carving import stroke
from scenery.piece import Piece

HEN = """
    .........ii.. n.......qqi.. on......q1ql. oon....pqqi.. .oopppqqqp... .oppooppqp... ..opppoppo... ...oopppo....
    .....l.l..... .....l.ll...."""
HEN_PECKING = """
    ............. .n........... .on.......... .oon......... ..oopppp..... .oppooppqp... ..opppopqqqi. ...ooppp.q1i.
    .....l.l..q.. .....l.ll.l.."""


def crane(head: Point, beak: Point) -> Canvas:
    c = Canvas(32, 36)
    c.fill(c.line(14 + 22j, 14 + 35j, 16 + 35j) | c.line(12 + 22j, 9 + 28j, 13 + 29j), "1")
    c.fill(c.polygon([9 + 16j, 2 + 24j, 6 + 23j, 6 + 25j, 12 + 22j]), "1")
    body = c.capsule(9 + 20j, 16 + 17j, 2.5, 4)
    c.fill(stroke(c, [18 + 16j, 23 + 12j, head - 4 + 5j, head], 1.5, .9), "C")
    c.fill(edge(c.solid, 1, 0) & (c.y < 12), "2")
    c.fill(body, "C")
    c.fill(edge(body, 0, 2), "9")
    c.fill(edge(body, 0, -2), "D")
    c.fill(c.line(head, head + beak), "q")
    c.blit(Canvas.typed(".ii DD2"), head - 2 - 1j)
    return c


def fixtures() -> dict[str, tuple[Piece, Point]]:
    """Each with its origin."""
    up, down = Canvas.typed(HEN).outlined("n"), Canvas.typed(HEN_PECKING).outlined("n")
    tall, bowed, calling = crane(22 + 4j, 6 + 1j), crane(25 + 9j, 4 + 4j), crane(21 + 3j, 5 - 3j)
    return {
        "hen": (Piece([up] * 4 + [down, up, down, down, up] + [up.flipped()] * 3 + [down.flipped()], (), 210), 7 + 11j),
        "crane_resting": (Piece([tall] * 5 + [bowed] * 3 + [tall] * 3 + [calling] * 2, (), 380), 14 + 35j),
    }
