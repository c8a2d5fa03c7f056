"""The prowler wears a fox's pelt, known by its ears and its brush, with iron claws on both hands."""
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from enemies.pose import Pose
from enemies.puppet import Held, Limb, Puppet
from enemies.shapes import Cell, unit
from enemies.strands import Chain, Strand
from figures.rig import finish, part
from pixels.canvas import Point, heading

LEVEL = 78  # his lean on all fours


@dataclass(frozen=True)
class Tail(Strand):
    def resting(self, pose: Pose) -> np.ndarray:
        """It turns with his spine, stands up in a `gale`, and lies flat when he is limp."""
        curve = self.start + (self.end - self.start) * self.along ** 1.5
        carried = curve + (pose.lean - LEVEL) * (1 if pose.lean > LEVEL else .25) + pose.gale * 70
        streaming = carried + (182 - carried) * min(.7, abs(pose.speed.real) * .3) * (pose.speed.imag == 0)
        return streaming + (150 + 30 * self.along - streaming) * pose.limp


def draw_claws(c: Cell, wrist: Point, direction: Point, tones: str) -> None:
    for across, length in ((-2, 8), (0, 9), (2, 8)):
        root, knuckle, tip = (wrist + direction * point for point in
                              (1 + across * .8j, length - 2 + across * 1j, length + (across + 1) * 1j))
        c.fill(c.line(root, knuckle), tones[0])
        c.fill(c.line(knuckle, tip), tones[1])


class Prowler(Puppet):
    head = """
        ..1....1.......
        ..21...21......
        ..kC1..kk1.....
        ..pkCk.pkk.....
        .ppkkkkkllll...
        .pkkkkk00mkll..
        ppkkkkkkk0kkll2
        ppkkkCDDDDDDDD1
        .ppkCD10000E0..
        ppkCDCxyE0yy...
        .ppkCCxyyyyyC..
        ..ppkC1xy00y...
        ....p.11xyy...."""
    chin = 4 + 9j
    faces = {"shout": ("yE0y y000 yEgE", 7 + 9j), "hurt": ("x00x", 7 + 9j),
             "dead": ("kpp ... ... ... xxx", 7 + 5j)}
    torso = """
        .lkkkp233.
        llkkkkp343
        .lkkkpC343
        llkkkkp332
        lkkkkpC332
        .lkkkkp32.
        llkkkpC32.
        .lkkpqrlr.
        .lkkkpqqp.
        .lkkkp222.
        ..kkp2221."""
    sleeve, cuff, trousers, boots, skirt = "tuv", "opq", "tuv", "opq", "pkl"
    bulk, leg_bone, arm_bone, shoulders = .85, 9., 8., 1.5
    glint, smear_span = 9 + 0j, (3, 10)
    strands = (Tail(-3 + 12j, 22, 168, 245, give=16, limit=45, damping=.16, flutter=30, waves=.6),)

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        spine = chains[0]
        widths = (2, 1.8, 2.2, 3, 3.6, 3.9, 3.8, 3.3, 2.4, 1.4, .3)
        links = [c.capsule(spine[i], spine[i + 1], widths[i], widths[i + 1]) for i in range(len(spine) - 1)]
        brush = np.logical_or.reduce(links)
        fur, pale = Cell(c.w, c.h), Cell(c.w, c.h)
        part(fur, brush, "pkl")
        part(pale, brush, "BCD")
        back = unit(spine[7] - spine[9])
        tip = c.polygon([spine[7] + back * point for point in (-9 - 6j, -5j, -2 - 2j, 1, -2 + 2j, 5j, -9 + 6j)])
        fur.px[tip] = pale.px[tip]
        fur.fill(c.line(*spine[3:6]), "l")
        c.blit(finish(fur))

    def draw_skirt(self, c: Cell, pose: Pose) -> None:
        """The pelt runs on over his rump, and ends in tufts."""
        outline = (-5 - 3j, -5 + 2j, -3 + 5j, -2 + 3j, 4j, 1j, 2 + 1j, 1 - 3j)
        part(c, c.polygon([self.hip(pose) + heading(pose.lean) * point for point in outline]), self.skirt)

    def draw_weapon(self, c: Cell, held: Held, flicker: float) -> None:
        draw_claws(c, held.grip, heading(held.pose.aim), "vw")

    def draw_beyond(self, c: Cell, pose: Pose, far: Limb) -> None:
        draw_claws(c, far.tip, heading(pose.off_aim), "tv")
