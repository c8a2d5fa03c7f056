"""A floor lever. Its stones and grip are red while it is off, and lit jade while it is on."""
import numpy as np

from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, grow, heading, snap
from scenery.brush import paint, recoloured

WIDTH, HEIGHT = 48, 44
ORIGIN = complex(WIDTH // 2, HEIGHT)
PIVOT = ORIGIN - 7j
LENGTH = 23  # from the pivot to the knob, which is then as high as the gun's muzzle
LEAN = 23  # degrees from upright
SWING = (-11, 11, 35, 29, 18, LEAN)  # its lean in each frame of a switch

BASE = Canvas.typed("""
    ........mml........
    ....mm.0lrq0.lr....
    ....mrmmmlllrrq....
    .....mrqppppqq.....
    ..mlmrp0sss0prqlq..
    ..lrlp0s...s0prqp..
    ...lrps.....sprp...
    ...lqps.....spqp...
    .vwvvu0.....0vvuut.
    .utttts0...0sttttt.
    .ssssss20002ssss2s.
    vvuvuuuuuuuuuuuuutt
    uttttstttttttsttdcs
    dcdssssssssssssdccb""").outlined()
KNOB = Canvas.typed("..mDl.. .m...l. m.....r D.....q l.....q .r...q. ..qqp..")
STONE = Canvas.typed(".jji. jDjih jjiih iiihg .hhg.")
STONE_TONES = "ghijD"
# What STONE_TONES become in each state.
RED, DULL, JADE, BRIGHT, FLASH = STONE_TONES, "abcde", "cdefD", "deffE", "efDEE"
SPARK_TONES = "EDffe"
GLINTS = tuple(Canvas.typed(grid) for grid in (
    ".m. mEm .m.",
    "....m.... ....D.... ....E.... ...mEm... mDEEEEEDm ...mEm... ....E.... ....D.... ....m....",
    "..D.. ..E.. DEEED ..E.. ..D..",
    ".l. lDl .l."))


def knob_at(lean: float) -> Point:
    return snap(PIVOT + heading(lean - 90) * LENGTH)


def blit_centred(c: Canvas, sprite: Canvas, at: Point) -> None:
    c.blit(sprite, at - complex(sprite.w // 2, sprite.h // 2))


def draw_shaft(c: Canvas, lean: float, tones: str) -> None:
    """Three pixels on every row, so that it keeps its thickness as it swings."""
    up = PIVOT.imag - c.y
    across = c.x - np.round(PIVOT.real + up * np.tan(np.radians(lean)))
    shaft = (abs(across) <= 1) & (up >= 0) & (c.y >= knob_at(lean).imag)
    c.fill(grow(shaft), "0")
    paint(c, shaft, "wvt", across + 1)
    collar = knob_at(lean).imag + 8
    paint(c, shaft & (c.y < collar), tones[3:0:-1], across + 1)
    paint(c, shaft & (c.y == collar), "mlq", across + 1)


def draw_trail(c: Canvas, start: float, end: float) -> None:
    """The path of the knob between two leans, thickest at the knob."""
    offset = c.x + 1j * c.y - PIVOT
    along = (np.degrees(np.angle(offset * 1j)) - start) / (end - start)
    paint(c, (along > 0) & (along < 1) & (abs(abs(offset) - LENGTH - 1) < along * 3.5), "lmD", along * 4)


def lever(lean: float, tones: str) -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    stone, knob = recoloured(STONE, STONE_TONES, tones), Canvas.of(KNOB.px)
    knob.blit(stone, 1 + 1j)
    draw_shaft(c, lean, tones)
    blit_centred(c, knob.outlined(), knob_at(lean))
    # The base's lowest row is its outline, which is left out so that it stands on the ground.
    c.blit(BASE, ORIGIN - complex(BASE.w // 2, BASE.h - 1))
    blit_centred(c, stone, PIVOT)
    return c


def frame(picture: Canvas, milliseconds: int) -> Frame:
    return Frame(picture, milliseconds, {"origin": ORIGIN})


def resting_off() -> list[Frame]:
    frames = [frame(lever(-LEAN, RED), 1500)]
    for glint in GLINTS:
        c = lever(-LEAN, RED)
        blit_centred(c, glint, knob_at(-LEAN) - 2 - 2j)
        frames.append(frame(c, 75))
    return frames


def resting_on() -> list[Frame]:
    """The jade pulses, and sparks rise from it."""
    frames = []
    for index in range(8):
        c = lever(LEAN, BRIGHT if 2 <= index < 5 else JADE)
        for start, head_start in ((-6 + 0j, 0), (6 - 1j, 3), (-5j, 5)):
            age = (index + head_start) % 8
            if age < len(SPARK_TONES):
                c.dot(knob_at(LEAN) + start - age * 1j, SPARK_TONES[age])
        frames.append(frame(c, 150))
    return frames


def switching(side: int, tones: tuple[str, ...]) -> list[Frame]:
    """A swing to the right (1) or left (-1). The handle overshoots, strikes a spark and springs back."""
    pictures = [Canvas(WIDTH, HEIGHT) for _ in SWING]
    for index in (1, 2):
        draw_trail(pictures[index], side * (SWING[index] - 36), side * SWING[index])
    for c, lean, tone in zip(pictures, SWING, tones):
        c.blit(lever(side * lean, tone))
    for index in (2, 3):
        blit_centred(pictures[index], GLINTS[index], PIVOT + side * 8 - 6j)
    return [frame(c, 33) for c in pictures]


def animations() -> dict[str, list[Frame]]:
    return {
        "Off": resting_off(),
        "On": resting_on(),
        "SwitchingOn": switching(1, (RED, RED, FLASH, FLASH, BRIGHT, JADE)),
        "SwitchingOff": switching(-1, (JADE, DULL, DULL, RED, RED, RED)),
    }
