"""Paints the upper layer. Its outline is left open at the waist, so that no seam shows on any pair of legs."""
import numpy as np

from figures.rig import finish, joint, part
from hero import gear
from hero.head import draw_face, draw_hat
from hero.legs import CELL, ROBE, WAIST, turn_round
from hero.pose import Hand, Upper
from hero.smears import draw_rush, draw_whirl
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, heading, snap
from pixels.palette import INDEX

HIP = 56 + 60j
CUFF, SASH, SKIN = "stt", "bcd", "xyC"
ARM_BONE = 7


def draw_torso(c: Canvas, pose: Upper) -> None:
    """Points are given upright, from the hip, and turned with the spine."""
    turn = pose.neck / -12j

    def at(*points: Point) -> list[Point]:
        return [HIP + p * turn for p in points]

    part(c, c.polygon(at(-2.6, -2.4 - 4j, -3.4 - 9j, -2 - 11.4j, 2 - 11.4j, 3.9 - 7.6j, 2.4 - 4.6j, 2.6)), ROBE)
    if pose.twist < .5:
        c.fill(c.line(*at(2 - 10j, 1.6 - 7.6j, -.6 - 5j)), "d")
    sash = c.polygon(at(-2.6 - 1.6j, -2.4 - 4j, 2.4 - 4j, 2.6 - 1.6j))
    c.fill(sash, SASH[1])
    c.fill(c.line(*at(-1 - 4j, 2.4 - 4j)), SASH[2])
    c.fill(c.line(*at(-2.6 - 1.6j, -2.4 - 4j)), SASH[0])


def grip(pose: Upper) -> Point:
    """Where the hilt is while the blade is in the scabbard."""
    return snap(HIP + 3.4 - 2j - pose.sheathed * (3 + pose.drawn))


def arm_joints(pose: Upper, hand: Hand, side: int) -> tuple[Point, Point, Point]:
    """Shoulder, elbow and wrist. `side` is 1 for the near arm and -1 for the far one."""
    shoulder = HIP + pose.neck * .76 + side * pose.twist * 2.3
    target = grip(pose) if hand.on_hilt else HIP + pose.neck + hand.at
    elbow, wrist = joint(shoulder, target, ARM_BONE, hand.elbow)
    return shoulder, elbow, snap(wrist)


def draw_arm(c: Canvas, pose: Upper, hand: Hand, side: int) -> None:
    shoulder, elbow, wrist = arm_joints(pose, hand, side)
    cuff = elbow + (wrist - elbow) * .4
    part(c, c.capsule(elbow, wrist, 1.4, 1.1), CUFF, side < 0)
    drape = c.polygon([shoulder + 1j, cuff, cuff - 1 + 3.4j, elbow - 1.5 + 2.4j])
    if pose.wind:
        tip = cuff + pose.wind + 2j
        drape = c.polygon([shoulder, cuff, tip]) | c.capsule(elbow, tip, 2, 1)
    part(c, c.capsule(shoulder, elbow, 1.7, 2) | drape, ROBE, side < 0)
    if hand.prop is gear.sword:
        hand.prop(c, wrist, heading(hand.aim))
    c.fill(c.oval(wrist + .4 + .4j, 1.4, 1.4), SKIN[1])
    c.dot(wrist + 1, SKIN[2])


def draw_held(c: Canvas, pose: Upper, hand: Hand, side: int) -> None:
    if hand.prop and hand.prop is not gear.sword:
        hand.prop(c, arm_joints(pose, hand, side)[2], heading(hand.aim))


def draw_smear(c: Canvas, pose: Upper) -> None:
    """Streaks behind a fast blade."""
    offset = c.x + 1j * c.y - arm_joints(pose, pose.near, 1)[2]
    behind = (pose.near.aim - np.degrees(np.angle(offset))) * np.sign(pose.smear) % 360 / abs(pose.smear)
    depth = (gear.BLADE + .5 - abs(offset)) / np.maximum(1 - behind, 1e-3)
    clear = (~c.solid | (c.px == INDEX["0"])) & (behind < 1) & (depth > 0)
    for reach, colour in ((7, "v"), (5, "w"), (3, "E")):
        c.fill(clear & (depth < reach), colour)
    for radius, length, colour in ((.68, .7, "w"), (.46, .5, "v")):
        c.fill(clear & (abs(abs(offset) - gear.BLADE * radius) < .6) & (behind < length), colour)


def upper_frame(pose: Upper) -> Frame:
    c, neck = Canvas(CELL, CELL), HIP + pose.neck
    if pose.far.prop is not gear.shield:
        turn = heading(pose.lean)
        gear.slung_shield(c, HIP + turn * (-3.4 - 7j), turn)
    draw_arm(c, pose, pose.far, -1)
    if pose.near.prop is not gear.sword:
        gear.hilt(c, grip(pose), pose.sheathed)
    draw_torso(c, pose)
    raised = pose.near.at.imag < -4  # a raised arm passes behind her head, so that her face always shows
    if raised:
        draw_arm(c, pose, pose.near, 1)
    draw_face(c, neck, pose.face, pose.nod)
    draw_hat(c, neck + snap(pose.hat), pose.nod + pose.hat_tilt)
    draw_held(c, pose, pose.far, -1)
    if not raised:
        draw_arm(c, pose, pose.near, 1)
    draw_held(c, pose, pose.near, 1)
    if pose.drawn:
        gear.blade(c, grip(pose), pose.sheathed, 2 + pose.drawn)
    if pose.turned:
        neck = turn_round(c, neck)
    waist = (c.oval(HIP, *WAIST) if pose.whirl is None else c.oval(HIP, 8, 4)) & ~c.solid  # a spin spreads her skirts
    finish(c).fill(waist, ".")
    if pose.smear:
        draw_smear(c, pose)
    if pose.rush:
        draw_rush(c, HIP + pose.neck - 3j, pose.rush)
    if pose.whirl is not None:
        draw_whirl(c, HIP - 4j, 21, pose.whirl, "vwE")
    anchors = {"origin": HIP, "neck": neck}
    if pose.far.prop is gear.cannon:
        anchors["muzzle"] = arm_joints(pose, pose.far, -1)[2] + heading(pose.far.aim) * gear.MUZZLE
    return Frame(c, anchors=anchors)
