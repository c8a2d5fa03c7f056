"""Paints the lower layer: her legs, the skirts of her robe, and the scabbard."""
import numpy as np

from figures.rig import finish, joint, part
from hero import gear
from hero.pose import Legs
from hero.smears import draw_rush, draw_whirl
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, grow, heading, snap

CELL = 112
FEET = 56 + 88j
ROBE, TROUSERS, BOOTS, TRIM = "vwE", "stt", "opp", "c"
WAIST = 3.4, 2.4  # an oval round the hip that this layer always fills, and that the upper one never outlines
BONE, HEM = 10.5, 13
BOOT = (-1 - 1j, 1 - 1j, 2 + .6j, 4 + 1j, 3.5 + 2j, -1 + 2j)  # from the ankle


def draw_leg(c: Canvas, root: Point, foot: Point, toe: float, far: bool) -> Point:
    """Returns the way its thigh points."""
    knee, ankle = joint(root, FEET + foot - 3j, BONE, -1)
    calf = knee + (ankle - knee) * .35
    part(c, c.capsule(calf, ankle, 2.1, 1.4) | c.polygon([ankle + heading(toe) * p for p in BOOT]), BOOTS, far)
    part(c, c.capsule(root, knee, 3, 2.7) | c.capsule(knee, calf, 2.7, 2.2), TROUSERS, far)
    return (knee - root) / abs(knee - root)


def draw_skirt(c: Canvas, hip: Point, thigh: Point, pose: Legs, side: int) -> None:
    """The front panel, on side 1, is short and rides her thigh. The rear one is long and flies."""
    fall = thigh + .35j + pose.wind * (.17 if side < 0 else .04)
    fall /= abs(fall)
    end = hip + side * 2 + fall * HEM * (1 if side < 0 else .72)
    end -= max(0, end.imag - FEET.imag + 4) * (1 + 1j)  # what would be under the ground trails along it
    across = fall * -1j * side
    outer, inner = end + across * 3.2 + fall * 1.5, end - across * 2.6 - fall
    panel = c.polygon([hip - side - 1j, hip + side * 3 - 1j, outer, inner])
    part(c, panel, ROBE)
    c.fill(c.line(hip + side + fall * 4, end) & panel, ROBE[0])
    c.fill(c.line(outer, inner), TRIM)


def draw_tail(c: Canvas, hip: Point, pose: Legs) -> None:
    """The long back of her robe, when the wind fills it: it leaves her waist downwards and curls up into the wind."""
    way, length = pose.wind / abs(pose.wind), 11 + 12 * pose.billow
    along = np.linspace(0, 1, 9)
    ripple = np.sin(along * 6 + pose.wind.imag * .9) * along * 1.6
    spine = hip + way * (along * length + 1j * ripple) + 2.5j * np.sin(along * np.pi) * abs(way.real)
    half = way * 1j * (2 + along * 2.6 * pose.billow)
    one_edge, other_edge = spine + half + way * along * 1.5, spine - half
    cloth = c.polygon([*one_edge, *other_edge[::-1]])
    part(c, cloth, ROBE)
    c.fill(c.line(*spine[3:]) & cloth, ROBE[0])
    c.fill(c.line(one_edge[-1], other_edge[-1]), TRIM)


def draw_disc(c: Canvas, hip: Point, spread: float) -> None:
    """Her skirts flung out all round her, in pleats."""
    hem = [hip + (9 + 7 * spread) * way.real + 1j * (5.5 - 3.5 * spread + 2.6 * way.imag)
           for way in map(heading, range(0, 181, 20))]
    cloth = c.polygon([hip - 3 - 2j, hip + 3 - 2j, *hem])
    part(c, cloth, ROBE)
    for end in hem[2:-1:2]:
        c.fill(c.line(hip + (end - hip) * .45, end) & cloth, ROBE[0])
    c.fill(c.line(*hem), TRIM)


def draw_scabbard(c: Canvas, hip: Point, pose: Legs) -> None:
    """It hangs behind all that is painted so far, trails with her hem, and lifts clear of the ground."""
    hang = 156 - pose.wind.real * 3.4 - pose.wind.imag * 2 + max(0, pose.hip.imag + 20) * 2.4
    highest = 176 if pose.hip.imag > -7 else 192  # it lies flat when she does
    behind = Canvas(CELL, CELL)
    gear.scabbard(behind, hip - 3j, heading(min(max(hang, 140), highest)))
    behind.fill(grow(c.solid), ".")
    c.blit(behind)


def turn_round(c: Canvas, point: Point) -> Point:
    """Mirrors a layer about its origin. Returns where `point` has gone."""
    c.px = np.roll(c.px[:, ::-1], 1, axis=1)
    return CELL - point.conjugate()


def legs_frame(pose: Legs) -> Frame:
    c, hip = Canvas(CELL, CELL), snap(FEET + pose.hip)
    thighs = [draw_leg(c, hip + 1, pose.far, pose.far_toe, True), draw_leg(c, hip - 1, pose.near, pose.near_toe, False)]
    rear, front = sorted(thighs, key=lambda thigh: thigh.real)
    if pose.spread:
        draw_disc(c, hip, pose.spread)
    else:
        draw_skirt(c, hip, front, pose, 1)
        if pose.billow > .25:
            draw_tail(c, hip, pose)
        else:
            draw_skirt(c, hip, rear, pose, -1)
    draw_scabbard(c, hip, pose)
    c.fill(c.oval(hip, *WAIST), ROBE[1])
    c.fill(c.y >= FEET.imag, ".")
    if pose.turned:
        hip = turn_round(c, hip)
    finish(c)
    if pose.rush:
        draw_rush(c, hip + 2j, pose.rush)
    if pose.whirl is not None:
        draw_whirl(c, FEET - 5j, 27, pose.whirl, "uwE")
    return Frame(c, anchors={"origin": FEET, "hip": hip})
