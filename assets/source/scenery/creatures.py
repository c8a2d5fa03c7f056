"""The small things that move: tall grass, birds, insects, bats and drops of water."""
import numpy as np

from pixels.canvas import Canvas, heading
from scenery.brush import recoloured, seeded

LEANS = range(-4, 5)
GRASS_ROOT = 24 + 28j
BIRD_POSES = ("......11.. .....1331. .....13041 1...12331. 121122331. .1222331.. ..11111... ....0.0...",
              ".......... .......... 1......... 121.111... .1212221.. .12223331. ..11113031 ....0.0.4.",
              ".....11... ....1331.. ...41031.. ....13321. 1211222331 .12223331. ..111111.. ....0.0...")
BIRD_WINGS = ("...1...... ...21..... ...221.11. 1...222304 122233331. .1.1331... .......... ..........",
              ".......... .......... .......11. 1.12222304 122222331. .1.1331... .......... ..........",
              ".......... .......... .......11. 1...333304 122222331. .1.2221... ...221.... ...11.....")
BAT_ASLEEP = ("..1.1.. ..121.. .12321. .12321. .12321. ..1l1l. ..1.1..", "..1.1.. ..121.. .12321. .12321. .12321. "
              "..1221. ..1.1..", "..1.1.. .11211. 1323231 1323231 1.121.1 ..1221. ..1.1..")
BAT_WINGS = ("1...........1 11.........11 121..1.1..121 .1221111122.. ..11.121.11.. ......1......",
             "............. ............. .....1.1..... 1112211122111 1.1.11211.1.1 ......1......",
             "............. ............. .....1.1..... ...1111111... .122.121.221. .11.......11.")


def grass(kind: int, lean: int, height: float, tones: str, head: str) -> Canvas:
    """Every third kind has a flower or a plume, in the two tones of `head`."""
    c, rng = Canvas(48, 28), seeded(kind)
    for order, x in enumerate(rng.permutation(np.arange(-4, 5))):
        has_head = kind % 3 == 2 and order in (2, 6)
        tall = height * (1.15 if has_head else rng.uniform(.45, 1))
        bend, at = x * 6 + rng.uniform(-12, 12) + lean * 21, GRASS_ROOT + x
        points = [at := at + heading(-90 + bend * t) * tall / 4 for t in (.2, .55, .9, 1.25)]
        shade = order * 2 // 9
        c.fill(c.line(GRASS_ROOT + x, *points), tones[shade])
        c.fill(c.line(*points[2:]), tones[shade + 1])
        if has_head:
            c.blit(Canvas.typed(".@. @#@ .#.".replace("#", head[0]).replace("@", head[1])), at - 1 - 2j)
    return c


def meadow(tallest: float, tones: str, heads: tuple[str, str]) -> list[Canvas]:
    """Nine kinds, from low to tall, each in every lean."""
    return [grass(kind, lean, tallest * (.42 + kind * .0725), tones, heads[kind // 3 % 2])
            for kind in range(9) for lean in LEANS]


def grass_leaf(tones: str) -> list[Canvas]:
    return [recoloured(Canvas.typed(grid), "01", tones) for grid in ("... 011 ...", "..1 .1. 0..", ".1. .0. ...",
                                                                     "1.. .1. ..0")]


def bird_resting(tones: str) -> list[Canvas]:
    """It looks, pecks twice, and looks behind it. `tones` are its outline, wing, breast and beak."""
    poses = [recoloured(Canvas.typed(grid), "1234", tones) for grid in BIRD_POSES]
    return [poses[i] for i in (0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 2, 2, 2, 2, 0, 1)]


def bird_flying(tones: str) -> list[Canvas]:
    return [recoloured(Canvas.typed(BIRD_WINGS[i]), "1234", tones) for i in (0, 1, 2, 1)]


def butterfly(tones: str) -> list[Canvas]:
    grids = ("11.11 10201 .020. .1.1.", "..... .121. .020. .....", "..1.. ..1.. ..2.. .....", ".1.1. .121. .020. .....")
    return [recoloured(Canvas.typed(grid), "01", tones) for grid in grids]


def firefly() -> list[Canvas]:
    return [Canvas.typed(grid) for grid in ("..... ..d.. .dfd. ..d..", "..d.. .efe. dfDfd .efe. ..d..",
                                            "..... ..e.. .eme. ..e..", "..... ..... ..e.. .....")]


def hovering(insect: list[Canvas]) -> list[Canvas]:
    """It loops about over the grass."""
    out = [Canvas(24, 30) for _ in range(24)]
    for i, c in enumerate(out):
        turn = i / 24 * 2 * np.pi
        c.blit(insect[i % len(insect)], complex(9 + 7 * np.sin(turn), 8 + 4 * np.sin(turn * 2) + 2 * np.cos(turn)))
    return out


def bat_resting() -> list[Canvas]:
    return [Canvas.typed(BAT_ASLEEP[i]) for i in (1, 1, 1, 0, 0, 1, 1, 1, 2)]


def bat_flying() -> list[Canvas]:
    return [Canvas.typed(BAT_WINGS[i]) for i in (0, 1, 2, 1)]


def drop() -> list[Canvas]:
    return [Canvas.typed(grid) for grid in ("u", "v", "u v", "u v w")]


def splash() -> list[Canvas]:
    grids = (". . ...v.v... ...vwv...", ". ..w...w.. ...v.v... .", ".v.....v. . . ..u...u..", ". u.......u . .")
    return [Canvas.typed(grid) for grid in grids]
