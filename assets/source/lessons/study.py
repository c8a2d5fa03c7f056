"""The designer's study, which opens on the left of the yard. Its shelves hold the requests that are still to come."""
from itertools import combinations

from pixels.canvas import Canvas, heading, shift, snap
from pixels.noise import bands
from scenery.brush import area, form, paint, sagging, seeded
from scenery.carpentry import window
from scenery.temple import CORBEL, brackets, lintel, post, roof

MIDDLE, HALF = 28, 74  # its left end is outside the picture
SCROLL_END = Canvas.typed(".rr. rpqq rppq .qq.")


def draw_shelf(c: Canvas, top: int) -> None:
    rng = seeded(4)
    c.rect(0, top, MIDDLE + HALF, 15, "n")
    for left in range(-2, MIDDLE + HALF, 18):
        for row, most in enumerate((3, 2, 1)):
            for column in range(most - int(row == 2 and rng.random() < .5)):
                c.blit(SCROLL_END, complex(left + 3 + column * 5 + row * 2.5, top + 10 - row * 4))
        c.rect(left, top, 2, 15, "o")
    form(c, area(c, -2, top + 14, MIDDLE + HALF, 3), "nop", "", 1)


def draw_screens(c: Canvas, top: int, floor: int) -> None:
    """Lit paper, behind him."""
    glow = 2.3 - abs((c.x - 50) / 44 + 1j * (c.y - floor + 28) / 34) ** 2 * 1.3
    paper = area(c, 0, top, MIDDLE + HALF, floor - top)
    paint(c, paper, "678", bands(glow, .3))
    c.fill(paper & (c.x % 32 == 30), "5")
    c.rect(0, floor - 9, MIDDLE + HALF, 9, "4")
    c.rect(0, floor - 9, MIDDLE + HALF, 1, "5")


def draw_charts(c: Canvas, top: int) -> None:
    """Sheets pegged on a line, each with a chart that is worse than the last."""
    rng = seeded(8)
    line = sagging(complex(-4, top), complex(MIDDLE + HALF, top), 4, 11)
    c.fill(c.line(*line), "4")
    for count, peg in enumerate(line[2:9:2], 2):
        sheet = area(c, round(peg.real) - 7, round(peg.imag), 15, 17 + count % 2 * 3)
        c.fill(shift(sheet, 1, 1), "5")
        form(c, sheet, "9AB", "", 1)
        states = [snap(peg + 9j + 4.6 * heading(360 * state / count + 30 * rng.random())) for state in range(count)]
        for a, b in combinations(states, 2):
            c.fill(c.line(a, b), "8")
        for state in states:
            c.rect(int(state.real) - 1, int(state.imag) - 1, 2, 2, "5")
        c.rect(round(peg.real), round(peg.imag) - 1, 1, 3, "h")


def draw(c: Canvas, floor: int) -> None:
    top = floor - 97
    draw_screens(c, top + 23, floor)
    draw_shelf(c, top + 7)
    draw_charts(c, top + 27)
    post(c, MIDDLE + HALF, top, floor)
    c.blit(CORBEL.flipped(), complex(MIDDLE + HALF - 12, top + 7))
    brackets(c, MIDDLE, top - 5, HALF + 3)
    lintel(c, MIDDLE, top, HALF + 9)
    c.rect(0, top - 62, MIDDLE + 47, 36, "g")
    for x in range(4, MIDDLE + 36, 22):
        window(c, x, top - 46, 15, 9)
    form(c, area(c, MIDDLE + 43, top - 56, 4, 30), "ghx", "n", 1)
    roof(c, MIDDLE, top - 29, HALF + 28, 19, .62)
    brackets(c, MIDDLE, top - 57, 50)
    roof(c, MIDDLE, top - 86, 76, 24, .5)
