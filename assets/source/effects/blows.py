"""Steel on flesh, steel on steel, and the hand cannon. Each is drawn for a blow that travels to the right."""
from effects.shapes import billow, burst, cooling, flipbook, needle, ring, sparks, star, twinkle
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, heading


def cut(c: Canvas, at: Point, t: float, angle: float, length: float, tones: str) -> None:
    """A sliver of light that lengthens as it thins."""
    along, half = heading(angle) * length * (.6 + .4 * burst(t * 2)), 3.4 * (1 - t * 1.7)
    for colour, width in zip(tones, (half, half - 1.2)):
        if width > 0:
            side = heading(angle + 90) * width
            c.fill(c.polygon([at - along, at + side, at + along, at - side]), colour)


def hit(c: Canvas, at: Point, t: float) -> None:
    sparks(c, at, t, 9, 38, (-75, 35), "Emlkj", 3)
    if t < .1:
        star(c, at, (17, 10, 14, 10) * 2, -60, "jlmE", 6)
    elif t < .5:
        size = 1.45 - t * 2.2
        star(c, at, (20 * size, 9 * size, 15 * size, 9 * size), -60, "jlE", 3.6 * size)


def strong_hit(c: Canvas, at: Point, t: float) -> None:
    if .1 < t < .65:
        ring(c, at + 8 * t, 8 + 20 * burst(t), 4.5 - t * 5, cooling("EDmlk", t), .6 + 1j, max(t - .3, 0))
    sparks(c, at, t, 14, 47, (-85, 50), "Emlkj", 5)
    cut(c, at, t, -28, 36, "lE")
    if t < .35:
        star(c, at, (17, 9, 13, 9, 15, 9), 10, "jlmE" if t < .1 else "jlE", 8 - t * 18)


def sneak_hit(c: Canvas, at: Point, t: float) -> None:
    sparks(c, at, t, 18, 46, (-180, 160), "Emkji", 8)
    if t < .4:
        size = 1 - t * 1.6
        star(c, at, (27 * size, 14 * size, 20 * size) * 3, -80, "mE" if t < .05 else "hij", 9 * size)
    cut(c, at, t, -52, 46, "jE")
    if t > .08:
        cut(c, at, t - .1, 24, 40, "jE")


def block(c: Canvas, at: Point, t: float) -> None:
    """The sparks glance off, back the way that the blow came."""
    sparks(c, at, t, 8, 28, (-240, -100), "EDmlq", 2)
    if t < .55:
        ring(c, at, 7 + 10 * burst(t), 3.2 - 4 * t, cooling("EDCB", t), .45 + 1j)
    if t < .3:
        star(c, at, (11, 6, 11, 6), -90, "lE", 3.5 - 5 * t)


def clang(c: Canvas, at: Point, t: float) -> None:
    sparks(c, at, t, 14, 44, (-250, -95), "Emmlk", 6)
    if t < .45:
        size = 1 - t * 1.5
        star(c, at, (21 * size, 10 * size) * 4, -90, "sumE", 5.5 * size)


def guard_break(c: Canvas, at: Point, t: float) -> None:
    if t < .6:
        ring(c, at, 9 + 22 * burst(t), 5 - 7 * t, cooling("Ewvu", t), .7 + 1j, t * .7)
    for index in range(9):
        shard = at + heading(index * 40 - 170) * (22 + index % 3 * 8) * burst(t + .1) + 14j * t * t
        spin = heading(index * 70 + t * 500) * (1 - t) * 4.5
        c.fill(c.polygon([shard + spin, shard + spin * .6j, shard - spin]), "wvj"[index % 3])
    if t < .25:
        star(c, at, (22, 11) * 4, -70, "vE", 6 - 12 * t)


def parry(c: Canvas, at: Point, t: float) -> None:
    """Cold, where every hit is warm: a ring like a struck bell's, and long needles."""
    radius, width = 19 + 22 * burst(t * 1.2), 4.4 - 4.6 * t
    if t < .8:
        gaps = max(t - .45, 0) * 1.8
        ring(c, at, radius + 1, width + 2.6, "u", gaps=gaps)
        ring(c, at, radius, width + .8, "v", gaps=gaps)
        ring(c, at, radius, width - .6, cooling("EEEwv", t), gaps=gaps)
    if .2 < t < .55:
        ring(c, at, radius * (.55 + t * .6), 1, "w")
    for index in range(12):
        way, reach = heading(index * 30 - 62 + index * 5 % 3 * 5), (74, 52, 62)[index % 3]
        tail, tip = reach * (.14 + .86 * burst(t * .9)), reach * (.66 + .34 * burst(t * 1.5))
        if tip - tail > 1.5:
            needle(c, at + way * tail, at + way * tip, max(.9 - t * 3, 0), "u" + cooling("EEwwv", t))
    if t < .4:
        size = 1 - t * 2.2
        star(c, at, (52 * size, 12 * size, 22 * size, 12 * size) * 2, -62, "vEE", 6.5 * size)


def muzzle_flash(c: Canvas, at: Point, t: float) -> None:
    shape = (0, 3 - 3j, 6 - 9j, 8 - 3j, 15 - 5j, 14 - 1.5j, 27, 14 + 1.5j, 15 + 5j, 8 + 3j, 6 + 9j, 3 + 3j)
    sparks(c, at + 4, t, 5, 40, (-22, 18), "Emlk", 7)
    if t < .2:
        for scale, colour in ((1, "k"), (.8, "m"), (.55, "E")):
            c.fill(c.polygon([at + p * scale for p in shape]), colour)
    elif t < .7:
        billow(c, [(at + x + 12 * t, r * (1.2 - t)) for x, r in ((3, 3), (9, 5), (16, 6.5))],
               "kmE" if t < .4 else "jkl", t - .2)


def muzzle_smoke(c: Canvas, at: Point, t: float) -> None:
    billow(c, [(at + x * (.6 + .6 * burst(t)) - 1j * rise * t, r * (.5 + .7 * burst(t)))
               for x, rise, r in ((5, 11, 2.2), (12, 8, 3.4), (24, 4, 4), (18, 9, 4.8))], "uvw", t)


def ricochet(c: Canvas, at: Point, t: float) -> None:
    billow(c, [(at + p * burst(t + .2), 3.2) for p in (-5 - 5j, -7 + 1j)], "uvw", t)
    sparks(c, at, t, 5, 22, (-235, -120), "Emlk", 9)
    twinkle(c, at, 7 - t * 16)


def bullet(c: Canvas, at: Point, t: float) -> None:
    tail = "j.k.kkklllllmmmm" if t else ".j.kk.kkllllmmmm"
    c.blit(Canvas.typed(f"{'.' * 12}kklmmm. {tail}EEEm {'.' * 12}kklmmm."), at - 18 - 1j)


def blows() -> dict[str, list[Frame]]:
    return {
        "hit": flipbook(hit, 8, 33), "strong_hit": flipbook(strong_hit, 10, 33),
        "sneak_hit": flipbook(sneak_hit, 11, 33),
        "block": flipbook(block, 7, 33), "clang": flipbook(clang, 8, 33), "guard_break": flipbook(guard_break, 11, 40),
        "parry": flipbook(parry, 11, 33, 76), "muzzle_flash": flipbook(muzzle_flash, 6, 33),
        "muzzle_smoke": flipbook(muzzle_smoke, 9, 60), "ricochet": flipbook(ricochet, 7, 40),
        "bullet": flipbook(bullet, 2, 33),
    }
