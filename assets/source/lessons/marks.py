"""The marks of progress: a goal's box, and the seal on a finished lesson, which is cut with a plum blossom."""
from enemies.shapes import patched
from interface.frames import centred, from_corner
from pixels.atlas import Frame
from pixels.canvas import Canvas, edge, heading
from pixels.noise import value
from story.sketch import Sketch

UNTICK = ".8888888. 811111118 " + "812222228 " * 6 + ".8888888."
TICK = ".eeeeeee. edddddddd eddddddEd edddddEEd edEddEEcd edEEEEcdd eddEEcddd edddcdddd .ccccccc."
BLOSSOM = "..DDD.. ..DDD.. DD.l.DD DDlmlDD ...l... .DD.DD. .DD.DD."
SMALL_SEAL = ".jjjjjjjjj. " + "jiiiiiiiiih " * 9 + ".hhhhhhhhh."


def seal() -> Canvas:
    c, centre = Sketch(41, 41), 20 + 20j
    tilted = (c.x + 1j * c.y - centre) * heading(6)
    reach = (abs(tilted.real) ** 9 + abs(tilted.imag) ** 9) ** (1 / 9)
    chips = value(c.x / 1.9, c.y / 1.9, 3)
    stone = c.piece(reach < 18.4 - (chips > .5), "i", "g")
    c.fill(stone & (value(c.x / 7, c.y / 3, 5) > .45) | edge(stone, -1, -1), "j")
    c.fill(edge(stone, 1, 1), "h")
    c.fill((abs(reach - 15) < .6) & (chips > -.65), "C")
    petals = [heading(-96 + 72 * petal) for petal in range(5)]
    for petal in petals:
        c.piece(c.disc(centre + petal * 7.2 + .5j, 4.7), "D", "i")
    for petal in petals:
        c.fill(c.line(centre, centre + petal * 6), "j")
    c.piece(c.disc(centre, 2.2), "l", "i")
    return c


def animations() -> dict[str, list[Frame]]:
    return {"tick": [from_corner(Canvas.typed(TICK))], "untick": [from_corner(Canvas.typed(UNTICK))],
            "seal": [centred(seal())], "seal/small": [centred(Canvas.typed(patched(SMALL_SEAL, BLOSSOM, 2 + 2j)))]}
