"""An alarm bell of polished brass, on a pale frame. The temple's decorative bell is green, and far larger."""
import numpy as np

from objects.lever import GLINTS, blit_centred
from pixels.atlas import Frame
from pixels.canvas import Canvas, heading
from scenery.brush import paint

WIDTH, HEIGHT = 128, 96
ORIGIN = complex(WIDTH // 2, HEIGHT)
PIVOT = ORIGIN - 48j
POLISHED, TARNISHED = "pqlmD", "nopqr"
# Half its width, at each distance below the pivot.
PROFILE = ((2.5, 3, 4.5, 7, 14, 17, 20.5), (0, 2.6, 4.6, 5.6, 6.6, 7.6, 9.6))
ROOF = Canvas.typed("""
    m...............mDl...............l
    rl....jjjjjjjjjjlmqjjjjjjiiiii...lq
    .rjjjjijijijijijijijijijihihihiiiq.
    ..iihihihihihihihihihihihghghghgh..
    ....nnnnnnnnnnnnnnnnnnnnnnnnnnn....
    ...mlrCrrrrrrrrrvwurrrrrrrrrrqlq...
    ...lqqqqqpqqqqqqtusqqqqpqqqqppqp...""")
FOOT = Canvas.typed(".vwvut. .uttts. vvuuutt utttsss")


def stand() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    for side in (-1, 1):
        x = round(ORIGIN.real) + side * 13
        for column, tone in enumerate("rqp"):
            c.rect(x - 1 + column, HEIGHT - 50, 1, 50, tone)
        c.rect(x - 1, HEIGHT - 49, 3, 1, "o")
        for row in (44, 14):
            c.blit(Canvas.typed("jih hgg jih"), complex(x - 1, HEIGHT - row))
        c.blit(FOOT, complex(x - 3, HEIGHT - FOOT.h))
    c.blit(ROOF, ORIGIN - complex(ROOF.w // 2, 56))
    return c


def hanging(degrees: float, tones: str) -> Canvas:
    """The bell with its clapper, and a tassel that lags behind the swing."""
    c = Canvas(WIDTH, HEIGHT)
    local = (c.x + 1j * c.y - PIVOT) / heading(degrees)
    down = local.imag
    across = local.real / np.maximum(np.interp(down, *PROFILE), .01)
    clapper = PIVOT + heading(90 + degrees * .5) * 22
    knot = clapper + heading(90 - degrees * .9) * 7
    c.fill(c.line(clapper, knot), "i")
    paint(c, c.capsule(knot, knot + heading(90 - degrees * 1.4) * 6, 1.1, 1.9), "jih", c.x - knot.real + 1.5)
    c.dot(knot, "m")
    c.fill(c.oval(clapper, 1.9, 1.9), "u")
    c.fill(c.line(PIVOT - 1j, PIVOT + heading(90 + degrees) * 3), "v")
    light = np.interp(across, (-1, -.7, -.45, -.15, .3, .65, .85, 1), (2.3, 3.5, 4.6, 3.5, 2.5, 1.5, .7, 1.2))
    grooves = (abs(down - 8) < .5) | (abs(down - 17) < .5)
    studs = (abs(down - 12.5) < 2) & (np.round(local.real) % 3 == 0) & (np.round(down) % 3 == 2)
    paint(c, (abs(across) <= 1) & (down > 2.5) & (down < 20.5), tones, light - 2 * grooves - studs - (down > 19.5))
    return c


def bell(degrees: float = 0, tones: str = POLISHED) -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    c.blit(stand().outlined(), -1 - 1j)
    swinging = hanging(degrees, tones).outlined()
    swinging.rect(0, 0, swinging.w, round(PIVOT.imag), ".")
    c.blit(swinging, -1 - 1j)
    return c


def frame(picture: Canvas, milliseconds: int) -> Frame:
    return Frame(picture, milliseconds, {"origin": ORIGIN})


def silent() -> list[Frame]:
    frames = [frame(bell(), 1600)]
    for glint in GLINTS:
        c = bell()
        blit_centred(c, glint, PIVOT - 3 + 6j)
        frames.append(frame(c, 75))
    return frames


def ringing(count: int = 12) -> list[Frame]:
    """One swing there and back. Rings of sound spread from each stroke."""
    frames = []
    for index in range(count):
        since_stroke = (index * 2 / count + .5) % 1
        c = bell(24 * np.sin(2 * np.pi * index / count), "qlmDE" if since_stroke < .1 else POLISHED)
        offset = c.x + 1j * c.y - (PIVOT + 12j)
        for wave in range(3):
            age = (wave + since_stroke) / 3
            arc = (abs(abs(offset) - 20 - 30 * age) < 1.4 - age) & (abs(offset.imag) < abs(offset) * (.55 - .25 * age))
            c.fill(arc, "EDml"[int(age * 4)])
        frames.append(frame(c, 50))
    return frames


def animations() -> dict[str, list[Frame]]:
    settling = [frame(bell(14 * (1 - step / 12) * np.sin(np.pi * step / 4)), 50) for step in range(12)]
    return {"Silent": silent(), "Ringing": ringing(), "settling": settling, "Rung": [frame(bell(0, TARNISHED), 100)]}
