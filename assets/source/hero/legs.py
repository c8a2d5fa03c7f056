"""Paints the lower layer: her legs, the skirts of her robe, and the scabbard."""
from figures.rig import finish, joint, part
from hero import gear
from hero.pose import Legs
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


def draw_skirt(c: Canvas, hip: Point, thigh: Point, wind: Point, side: int) -> None:
    """The front panel, on side 1, is short and rides her thigh. The rear one is long and flies."""
    fall = thigh + .35j + wind * (.17 if side < 0 else .04)
    fall /= abs(fall)
    end = hip + side * 2 + fall * HEM * (1 if side < 0 else .72)
    end -= max(0, end.imag - FEET.imag + 4) * (1 + 1j)  # what would be under the ground trails along it
    across = fall * -1j * side
    outer, inner = end + across * 3.2 + fall * 1.5, end - across * 2.6 - fall
    panel = c.polygon([hip - side - 1j, hip + side * 3 - 1j, outer, inner])
    part(c, panel, ROBE)
    c.fill(c.line(hip + side + fall * 4, end) & panel, ROBE[0])
    c.fill(c.line(outer, inner), TRIM)


def draw_scabbard(c: Canvas, hip: Point, pose: Legs) -> None:
    """It hangs behind all that is painted so far, trails with her hem, and lifts clear of the ground."""
    hang = 156 - pose.wind.real * 3.4 - pose.wind.imag * 2 + max(0, pose.hip.imag + 20) * 2.4
    highest = 176 if pose.hip.imag > -7 else 192  # it lies flat when she does
    behind = Canvas(CELL, CELL)
    gear.scabbard(behind, hip - 3j, heading(min(max(hang, 140), highest)))
    behind.fill(grow(c.solid), ".")
    c.blit(behind)


def legs_frame(pose: Legs) -> Frame:
    c, hip = Canvas(CELL, CELL), snap(FEET + pose.hip)
    thighs = [draw_leg(c, hip + 1, pose.far, pose.far_toe, True), draw_leg(c, hip - 1, pose.near, pose.near_toe, False)]
    rear, front = sorted(thighs, key=lambda thigh: thigh.real)
    draw_skirt(c, hip, front, pose.wind, 1)
    draw_skirt(c, hip, rear, pose.wind, -1)
    draw_scabbard(c, hip, pose)
    c.fill(c.oval(hip, *WAIST), ROBE[1])
    c.fill(c.y >= FEET.imag, ".")
    return Frame(finish(c), anchors={"origin": FEET, "hip": hip})
