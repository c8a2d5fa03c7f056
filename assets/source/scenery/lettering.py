"""Chinese characters, as the strokes of a brush. Each stroke is a row of points, x then y, on a grid from 0 to 9."""
from pixels.canvas import Canvas, Mask, Point
from scenery.brush import limb

STROKES = {
    "山": "4048 1318 1888 8389",  # mountain
    "高": "4051 0191 3335 336365 3565 1619 16868979 3738 376768 3868",  # high
    "水": "404938 03332608 8254 446798",  # water
    "天": "2171 0494 4144372809 44577899",  # heaven
    "門": "0009 003034 0232 0434 6064 60909988 6292 6494",  # gate
    "茶": "0191 3032 6062 422405 427495 2676 4549 3718 6788",  # tea
}


def character(c: Canvas, name: str, at: Point, size: float) -> Mask:
    mask = c.x < 0
    for digits in STROKES[name].split():
        points = [at + complex(int(x), int(y)) * size / 9 for x, y in zip(digits[::2], digits[1::2])]
        mask |= c.line(*points) if size < 20 else limb(c, points, size / 15, size / 24)
    return mask


def write(c: Canvas, text: str, at: Point, size: float, colour: str) -> None:
    """From the top down."""
    for i, name in enumerate(text):
        c.fill(character(c, name, at + 1j * round(i * size * 1.2), size), colour)
