"""What the masons built into the temple's terraces. An arch is always walled up, so that it never looks like a door."""
import numpy as np

from pixels.canvas import Canvas, Mask, edge, grow, heading, shift
from pixels.noise import value
from scenery.brush import area, form, limb, masonry, seeded
from scenery.buried import trickle


def carve(c: Canvas, mask: Mask) -> None:
    """Low relief, in the moonlight."""
    c.fill(shift(mask, 0, 1) | shift(mask, 1, 1), "1")
    c.fill(mask, "t")
    c.fill(edge(mask, 0, -1) & edge(mask, -1, 0), "u")


def blind_arch(seed: int) -> Canvas:
    c, centre = Canvas(62, 50), 30.5 + 30j
    p = c.x + 1j * np.minimum(c.y, 30) - centre
    masonry(c, abs(p) < 23, "2sst", 8, 4, seed)
    c.fill((abs(p) < 23) & (abs(p - 3j) > 22) & (c.y < 27), "2")
    ring = (abs(p) >= 23) & (abs(p) < 30)
    block = np.where(c.y < 30, np.round(np.angle(-p * -1j) * 3.6), 9 + (c.y - 30) // 7)
    c.fill(ring, "s")
    c.fill(ring & ((block != np.roll(block, 2, 0)) | (abs(p) > 28.6) & (c.y < 26)), "t")
    c.fill(ring & ((block != np.roll(block, 1, 0)) | (block != np.roll(block, 1, 1))) | grow(ring) & ~ring, "1")
    form(c, c.polygon([26 + 0j, 35 + 0j, 33 + 9j, 28 + 9j]), "stu", "1", 1)
    c.fill(ring & (value(c.x / 7, c.y / 5, seed) > .5), "b")
    if seed % 2:
        c.fill((abs(p) < 21) & (c.y < 43), "s")
        carve(c, c.oval(30.5 + 22j, 3, 3.5) | c.oval(30.5 + 32j, 5, 6) | c.oval(30.5 + 38j, 9, 2.6))
        carve(c, (abs(abs(c.x + 1j * c.y - 30.5 - 22j) - 7) < .5) & (c.y < 27))
    return c


def panel(w: int, h: int) -> Canvas:
    c = Canvas(w, h, "s")
    form(c, ~area(c, 3, 3, w - 6, h - 6), "2st", "1", 1)
    return c


def dragon() -> Canvas:
    c = panel(72, 30)
    spine = [complex(18 + t * 48, 15 + 5.5 * np.sin(t * 12 + 4)) for t in np.linspace(0, 1, 28)]
    body = limb(c, spine, 2.4, .7) | c.polygon([7 + 11j, 16 + 7j, 20 + 12j, 9 + 17j, 14 + 13j])
    for at in spine[4:24:6]:
        body |= c.line(at, at - 2 + 5j, at - 4 + 5j)
    carve(c, body | c.line(16 + 8j, 21 + 5j) | c.line(8 + 11j, 6 + 7j))
    for at in spine[2::2]:
        c.dot(at, "s")
    c.dot(15 + 10j, "1")
    return c


def inscription(seed: int) -> Canvas:
    c, rng = panel(42, 34), seeded(seed)
    for x, y in np.ndindex(4, 3):
        left, top = 7 + x * 8, 6 + y * 8
        for _ in range(2):
            c.rect(left + int(rng.integers(2)), top + int(rng.integers(3)) * 2, 4, 1, "u" if y == 0 else "t")
            c.rect(left + int(rng.integers(5)), top + int(rng.integers(2)), 1, int(rng.integers(3, 6)), "t")
    return c


def roundel(kind: str) -> Canvas:
    """A `lotus`, a `wheel` or a `crane`."""
    c, centre = Canvas(35, 35), 17 + 17j
    c.fill(c.oval(centre, 17, 17), "2")
    form(c, c.oval(centre, 17, 17) & ~c.oval(centre, 13.6, 13.6), "2st", "", 1)
    if kind == "crane":
        carve(c, c.polygon([13 + 19j, 16 + 7j, 19 + 13j, 25 + 8j, 23 + 19j, 19 + 22j])
              | c.line(14 + 20j, 10 + 18j, 9 + 15j, 6 + 16j) | c.line(21 + 21j, 27 + 24j))
        return c
    for angle in range(0, 360, 45):
        tip = centre + heading(angle) * 11
        carve(c, c.capsule((centre + tip * 2) / 3, tip, 2.3, .6) if kind == "lotus" else c.line(centre, tip))
    carve(c, c.oval(centre, 3, 3) | (abs(abs(c.x + 1j * c.y - centre) - 9) < .7) & (kind == "wheel"))
    return c


def spout() -> list[Canvas]:
    """A lion's mask, through which the terrace drains."""
    mask = Canvas.typed("""
        .uu..tuut..uu. utstuttttutstu .stttttttttts. .tuuutttuuuts. stt11uttt11tss stttttuutttsss .sttt1tt1ttss.
        .stuttttttuss. ..s1u1111u1s.. ..s11111111s.. ...stttttts...""").outlined("0")
    out = [Canvas(96, 84) for _ in range(6)]
    for frame, c in enumerate(out):
        c.blit(mask, 40 + 33j)
        trickle(c, 47 + 44j, 36, frame)
    return out
