"""Her face and her hat. Typed grids are sheared, never rotated, which keeps every pixel of them."""
import numpy as np

from pixels.canvas import Canvas, Point

CROWN = "...12221... ..1233321.. .123432221. .12211121x1 "
COLLAR = " .hij1iihhh. .ghi1jjjih."
FACES = {
    "calm": CROWN + "j13212y00y1 i12212CE0CC ..1121CCCCC ..h12xyCCy." + COLLAR,
    "shut": CROWN + "j13212yyyy1 i12212C00CC ..1121CCCCC ..h12xyCCy." + COLLAR,
    "fierce": CROWN + "j1321200yy1 i12212CE00C ..1121CCCCC ..h12xyCCy." + COLLAR,
    "shout": CROWN + "j1321200yy1 i12212CE00C ..1121CCCCC ..h12xyCgg." + COLLAR,
    "wince": CROWN + "j13212y0yy1 i12212CC00C ..1121C0CCC ..h12xyCgg." + COLLAR,
    "front": "...12221... ..1233321.. .123432221. .121x11x121 .1200yy0021 .12E0CC0E21 .11CCCCCC11 ..1xyCCyx1."
             " ..hiihhiih. ..ghijjjih.",
    "away": "...12221... ..1233321.. .123432221. .122222121. .1233ji21y. .1232ih21C. ..1222211C. ..h1221hx.."
            " .hij121ihh. .ghi121jih.",
}
NECK = 5 + 8j
HAT = """
    ..........qm...........
    ........pqrrmm.........
    ......ppqqrrrmmm.......
    ....oppqqrqrrmrmmm.....
    ..oopqpqqrqrrrmrrmmm...
    oopqppqqrqqrrrrmrrrmmm.
    .nnoooooopppppppqqqqq.."""
BRIM = 10 + 6j


def tipped(c: Canvas, grid: str, pivot: Point, at: Point, degrees: float) -> None:
    """Draws a grid turned clockwise about `pivot`: by whole quarter turns, and a shear for the rest."""
    px, quarters = Canvas.typed(grid).px, round(degrees / 90)
    for _ in range(quarters % 4):
        px, pivot = np.rot90(px, -1), complex(px.shape[0] - 1 - pivot.imag, pivot.real)
    slope = np.tan(np.radians(degrees - quarters * 90))
    for x in range(px.shape[1]):
        dx = x - pivot.real
        c.blit(Canvas.of(px[:, x:x + 1]), at + dx + 1j * (round(dx * slope) - pivot.imag))


def draw_face(c: Canvas, neck: Point, face: str, nod: float) -> None:
    # A slight nod is left to the hat: a shear through so small a face would only break the eye.
    tipped(c, FACES[face], NECK, neck, nod if abs(nod) > 17 else 0)


def draw_hat(c: Canvas, neck: Point, tilt: float) -> None:
    tipped(c, HAT, BRIM, neck - 6j, tilt)
