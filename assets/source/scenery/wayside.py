"""What the rules know of: shrines, signs and the arena's gates. And the small things that drift through the air."""
from pixels.canvas import Canvas, edge, grow
from scenery import temple
from scenery.brush import area, beam, form, moss, recoloured, warm
from scenery.stonework import MONK

SHRINE_FLAME = 24 + 45j


def shrine(lit: bool) -> Canvas:
    """A roofed niche with a gilded monk, and a bowl in which her flame burns."""
    c = Canvas(48, 64)
    c.rect(12, 20, 25, 32, "n")
    figure = recoloured(MONK, "stuvcd", "opqrpq") if lit else MONK
    c.blit(figure, 16 + 25j)
    for x in (10, 35):
        form(c, area(c, x, 20, 4, 32), "ghi" if lit else "ngh", shade=1)
    for x, y, w, h in ((10, 54, 29, 6), (7, 51, 35, 3), (5, 60, 39, 4)):
        form(c, area(c, x, y, w, h), "stu")
    moss(c, area(c, 5, 60, 39, 4), 2)
    temple.roof(c, 24, 9, 23, 9, .45)
    form(c, c.oval(24 + 46j, 6, 5) & (c.y > 45), "opq")
    for x in (5, 41):
        c.blit(Canvas.typed(".n. .n. rrq .rq rq. .rq rq. r.."), complex(x, 20))
    if lit:
        warm(c, SHRINE_FLAME - 4j, 26, 1)
    return c


def sign() -> Canvas:
    c = Canvas(24, 32)
    beam(c, 12 + 4j, 12 + 34j, 1.4)
    form(c, area(c, 2, 7, 21, 14), "pqr", shade=1)
    c.blit(Canvas.typed("""
        .n...nnn..n.n. nnnn..n..nnnnn .n.n.nnn...n.. n..n.n.n..n.n. .............. oooo.ooooo.ooo ..............
        oooooo.ooo...."""), 5 + 10j)
    form(c, c.polygon([1 + 6j, 12 + 2j, 23 + 6j]), "nop", shade=1)
    return c


def gate_bars() -> Canvas:
    """One tile of the barred gate that rises out of the floor."""
    c = Canvas(16, 16)
    for x in (0, 5, 10):
        for i, colour in enumerate("0xhhg0"):
            c.rect(x + i, 0, 1, 16, colour)
    form(c, area(c, 0, 6, 16, 4), "2st", "0", 1)
    for x in (2, 7, 12):
        c.blit(Canvas.typed("rq qp"), complex(x, 7))
    return c


def gate_teeth() -> Canvas:
    c = gate_bars()
    c.rect(0, 0, 16, 6, ".")
    teeth = (c.y < 6) & (abs(c.x % 5 - 2.5) < (c.y + 1.5) * .35) & (c.x < 15)
    c.fill(grow(teeth), "0")
    c.fill(teeth, "u")
    c.fill(edge(teeth, -1, 0), "w")
    return c


def tumbling(tones: str) -> list[Canvas]:
    """A leaf in six turns."""
    turns = ("...22 .221. 110..", "12222. .01111", "21... .111. ...00", "2. 21 11 .0", ".2 21 1. 0.", "..2 .21 11. 0..")
    return [Canvas.typed(turn.translate(str.maketrans("012", tones))) for turn in turns]


def motes() -> dict[str, list[Canvas]]:
    """What the wind carries in each theme."""
    firefly = [Canvas.typed(grid) for grid in (
        "... .d. ...", "... .e. ...", "... .f. ...", ".d. dmd .d.", ".e. eDe .e.", ".e. eEe .e.", ".d. dmd .d.",
        "... .f. ...", "... .e. ...")]
    ember = [Canvas.typed(grid) for grid in ("ml lk", "l. .k", "k", "lk", "m. kj", "j")]
    return {"training": tumbling("jkl"), "bamboo": tumbling("cfm"), "cliffs": ember, "temple": firefly}


def bird(tone: str) -> list[Canvas]:
    beats = ("#....... .##...#. ..##.##. ...###.. ########  ........", "........ ........ .##..##. ..####.. ######## ",
             "........ ........ ........ ........ ######## ..####..", "........ ........ ........ ........ ######## "
             "...###.. ..##.#.. ..#.....")
    return [Canvas.typed(beats[beat].replace("#", tone)).flipped() for beat in (0, 1, 2, 3, 2, 1)]
