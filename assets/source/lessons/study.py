"""The designer's study, which opens on the left of the yard. Its shelves hold the requests that are still to come."""
from pixels.canvas import Canvas
from pixels.noise import bands
from scenery.brush import area, form, paint, seeded
from scenery.carpentry import window
from scenery.temple import CORBEL, brackets, lintel, post, roof

MIDDLE, HALF = 28, 74  # its left end is outside the picture
SCROLL_END = Canvas.typed(".99. 9779 9769 .88.")


def draw_shelf(c: Canvas, top: int) -> None:
    rng = seeded(4)
    c.rect(0, top, MIDDLE + HALF, 15, "n")
    for left in range(-2, MIDDLE + HALF, 17):
        for row, most in enumerate((3, 3, 2)):
            for column in range(most - int(rng.integers(0, row + 1))):
                c.blit(SCROLL_END, complex(left + 3 + column * 4 + row % 2 * 2, top + 10 - row * 3))
        c.rect(left, top, 2, 15, "o")
    form(c, area(c, -2, top + 14, MIDDLE + HALF, 3), "nop", "", 1)


def draw_screens(c: Canvas, top: int, floor: int) -> None:
    """Lit paper, behind him."""
    glow = 2.3 - abs((c.x - 50) / 44 + 1j * (c.y - floor + 28) / 34) ** 2 * 1.3
    paper = area(c, 0, top, MIDDLE + HALF, floor - top)
    paint(c, paper, "678", bands(glow, .3))
    c.fill(paper & ((c.x % 8 == 6) | (c.y == top + 6) | (c.y == top + 10)) & (c.y <= top + 10), "5")
    c.fill(paper & (c.x % 32 == 30), "5")
    c.rect(0, floor - 9, MIDDLE + HALF, 9, "4")
    c.rect(0, floor - 9, MIDDLE + HALF, 1, "5")


def draw(c: Canvas, floor: int) -> None:
    top = floor - 97
    draw_screens(c, top + 23, floor)
    draw_shelf(c, top + 7)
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
