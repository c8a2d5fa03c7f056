"""Her face and her hat."""
import numpy as np

from pixels.canvas import Canvas, Point, heading, snap
from pixels.palette import ramp

CROWN = "...12221... ..1233321.. .123432221. .12211121x1 "
COLLAR = " .hij1iihhh. .ghi1jjjih."
FACES = {
    "calm": CROWN + "j13212y00y1 i12212CE0CC ..1121CCCCC ..h12xyCCy." + COLLAR,
    "shut": CROWN + "j13212yyyy1 i12212CnnCC ..1121CCCCC ..h12xyCCy." + COLLAR,
    "fierce": CROWN + "j13212x00x1 i12212yE0CC ..1121CCCCC ..h12xyCCy." + COLLAR,
    "shout": CROWN + "j13212x00x1 i12212yE0CC ..1121CCCCC ..h12xyChy." + COLLAR,
    "wince": CROWN + "j13212yyyy1 i12212CnnCC ..1121CCCCC ..h12xyChy." + COLLAR,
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


def draw_face(c: Canvas, neck: Point, face: str, nod: float) -> None:
    """Any shear or rotation would break so small a face, so it turns by quarters and her hat does the nodding."""
    px, pivot = Canvas.typed(FACES[face]).px, NECK
    if nod > 45:
        px, pivot = np.rot90(px, -1), complex(px.shape[0] - 1 - pivot.imag, pivot.real)
    c.blit(Canvas.of(px), neck - pivot)


def draw_hat(c: Canvas, neck: Point, tilt: float) -> None:
    if abs(tilt) < 8.5:
        c.blit(Canvas.typed(HAT), neck - 6j - BRIM)
        return
    turn = heading(tilt)
    brim = snap(neck + .5 - 6j * turn)
    cone = c.polygon([brim + turn * p for p in (-10 - 1j, -6j, 1 - 6j, 11 - 1j, 10, -9)])
    rib = np.angle((c.x + 1j * c.y - brim) / turn + 7.5j, deg=True)
    straw = ramp("mmrmrrqrqqpqppo")
    c.px[cone] = straw[np.clip((rib[cone] - 28) / 124 * len(straw), 0, len(straw) - 1).astype(int)]
    for start, end, colour in ((-9, -2, "o"), (-2, 5, "p"), (5, 10, "q")):
        c.fill(c.line(brim + turn * start, brim + turn * end), colour)
