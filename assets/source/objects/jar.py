"""A jar of blue and white porcelain. The decorative ones are dark earthenware."""
import numpy as np

from effects.shapes import billow, burst, star
from objects.lever import GLINTS, blit_centred
from objects.shatter import draw_piece, shatter
from pixels.atlas import Frame
from pixels.canvas import Canvas

WIDTH, HEIGHT = 96, 64
ORIGIN = complex(WIDTH // 2, HEIGHT)
JAR = Canvas.typed("""
    .......jji.......
    .....jjkjiih.....
    .....jjjiiih.....
    ......mlrqp......
    .....ijiihhh.....
    ....ih.wvu.hg....
    ....wEEwwwvvu....
    ..wEEEEEwwwwvvu..
    .utuutuutuutttts.
    .wEuEEuEwuwwtvvt.
    wEEEEEEEwwwwwvvvu
    wEEEEuutwwwwwvtvu
    wEEEuEEwtwuutvvtu
    wuEEuEtwtuwwwtvvu
    wEuEEtwwwtwtwtvuu
    .wEtEEtttwwwtvvu.
    .wwEttwwwwttvvvu.
    ..wwEwwwtwwvvvu..
    ..vwwwwwwwvvvuu..
    ...uuttttttsss...
    ...vwuwwuvvtvu...
    ....wuwvuvvtu....
    ....vvvvvuuut....
    ...rrqqqqpppoo...""")
REMAINS = Canvas.typed("""
    ...........w..............
    ..........wEu....v........
    ..Ew......wut1v.1vu.......
    .wtwv..ji.vwvvvuuut...wv..
    wEwvvu.ih.rqqqqppoo..Etvu.""").outlined()
CORNER = ORIGIN - complex(JAR.w // 2, JAR.h)


def frame(picture: Canvas, milliseconds: int) -> Frame:
    return Frame(picture, milliseconds, {"origin": ORIGIN})


def standing() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    c.blit(JAR.outlined(), CORNER - 1 - 1j)
    return c


def remains() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    c.blit(REMAINS, ORIGIN - complex(REMAINS.w // 2 + 1, REMAINS.h - 1))
    return c


def whole() -> list[Frame]:
    frames = [frame(standing(), 1800)]
    for glint in GLINTS:
        c = standing()
        blit_centred(c, glint, CORNER + 3 + 8j)
        frames.append(frame(c, 75))
    return frames


def breaking(count: int = 12) -> list[Frame]:
    shards = shatter(JAR, 6 + 6j, 3)
    frames = []
    for index in range(count):
        c, t = remains(), (index + .4) / count
        billow(c, [(ORIGIN - 8j + place * (.3 + burst(t)), 3.5 + 2 * burst(t))
                   for place in (-8 + 1j, 8, -3 - 7j, 4 - 5j)], "ACD", min(t * 1.25, 1))
        for shard in shards:
            start = CORNER + shard.centre
            at = start + complex((start - ORIGIN).real * (3 + 2.5 * shard.luck) * t,
                                 -(35 + 50 * shard.luck) * t + 95 * t * t)
            draw_piece(c, shard, complex(at.real, min(at.imag, HEIGHT - 2)), np.sign(shard.luck - .5) * 420 * t,
                       min(1, 3.3 - 3.1 * t), "s")
        if index == 0:
            star(c, ORIGIN - 12j, (15, 8) * 4, -90, "vE", 4)
        frames.append(frame(c, 33))
    return frames


def animations() -> dict[str, list[Frame]]:
    return {"Whole": whole(), "Breaking": breaking(), "Broken": [frame(remains(), 100)]}
