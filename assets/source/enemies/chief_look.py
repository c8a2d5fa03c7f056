"""The chief: a captain in steel and gold, known by his two pheasant plumes."""
from collections.abc import Sequence

import numpy as np

from enemies.boss import Boss
from enemies.chief_armour import BARE_HEAD, BOWED_HEAD, CHIN, FACES, HEAD, LAMELLAE, PAULDRON, TORSO
from enemies.chief_props import draw_plume, draw_stool
from enemies.missiles import POT, draw_knife
from enemies.pose import Pose
from enemies.puppet import Held, Limb, Puppet
from enemies.saltpetre import Tongue, draw_fire
from enemies.shapes import Cell, unit
from enemies.strands import Chain, Strand
from figures.rig import joint, part
from pixels.canvas import Mask, grow, heading
from pixels.palette import DARKER

FEET = 128 + 160j
SPENT = .45  # how `limp` he is once he is beaten
BAREHEADED = "no helmet"  # what he is `holding` then


def recoloured(grid: str, old: str, new: str) -> str:
    return grid.translate(str.maketrans(old, new))


class Bareheaded(Boss):
    """Only his head, once the helmet has been struck off."""
    head, bowed_head, chin, torso, faces, feet = BARE_HEAD, BOWED_HEAD, CHIN, TORSO, FACES, FEET


class Chief(Puppet):
    size = 256 + 176j
    feet = FEET
    head, chin, torso, faces = HEAD, CHIN, TORSO, FACES
    pauldron, lamellae, greaves = PAULDRON, LAMELLAE, "tuv"
    sleeve, cuff, trousers, boots, skirt, trim = "cde", "pqr", "cde", "1st", "hij", "m"
    hem, bulk, leg_bone, arm_bone, shoulders = 17., 1.8, 15.8, 12., 8.5
    cape, steel, shaft = "ghij", "uvwE", "hij"
    glint = 48 - 2j
    strands = (Strand(3 - 13j, 60, 292, 150, give=17, limit=48, damping=.11, flutter=10, on_head=True, links=15),
               Strand(-1 - 13j, 62, 266, 125, give=20, limit=52, damping=.12, flutter=12, phase=.2, on_head=True,
                      links=15),
               *(Strand(complex(-9 + 3 * rib, 2), 50 - rib - rib % 2 * 2, 126 - 9 * rib, 108 - 5 * rib,
                        give=24 - 2 * rib, limit=80 - 6 * rib, flutter=18 - 2 * rib, waves=1.2, phase=.11 * rib)
                 for rib in range(5)))

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        cloth = Cell(c.w, c.h)
        self.draw_cape(cloth, chains[2:])
        if pose.holding != BAREHEADED:
            for chain in chains[:2]:
                draw_plume(cloth, chain)
        cloth.fill(grow(cloth.solid) & ~cloth.solid, "0")
        c.blit(cloth)

    def draw_cape(self, c: Cell, ribs: Sequence[Chain]) -> None:
        """Each pair of ribs is one fold, whose ridge catches the light."""
        deep, shade, base = tuple(self.cape[:3])
        for index in reversed(range(len(ribs) - 1)):
            outer, inner = ribs[index], ribs[index + 1]
            fold = c.polygon([*outer, *inner[::-1]]) | c.line(*outer)
            c.fill(fold, shade if index < 3 else deep)
            c.fill(c.polygon([*outer, *(outer * .55 + inner * .45)[::-1]]), base if index < 2 else shade)
            c.fill(c.line(*inner[3:]), deep)
            self.draw_hem(c, fold, outer, inner)
        c.fill(c.line(*ribs[0][:-3]), self.cape[3])

    def draw_hem(self, c: Cell, fold: Mask, outer: Chain, inner: Chain) -> None:
        c.fill(c.capsule(outer[-1], inner[-1], 2.2, 2.2) & fold, "q")
        c.fill(c.line(outer[-1], inner[-1]), "l")

    def draw_head(self, c: Cell, pose: Pose) -> None:
        if pose.holding == BAREHEADED:
            Bareheaded().draw_head(c, pose)
        else:
            super().draw_head(c, pose)

    def draw_beyond(self, c: Cell, pose: Pose, far: Limb) -> None:
        if pose.holding == "stool":
            draw_stool(c, self.feet)

    def leg(self, pose: Pose, far: bool) -> Limb:
        """On his stool and in a horse stance his knees are wide apart, so the near one points backwards."""
        leg = super().leg(pose, far)
        if pose.holding in ("stool", "horse") and not far:
            return Limb(leg.root, *joint(leg.root, leg.tip, self.leg_bone, 1))
        return leg

    def draw_leg(self, c: Cell, leg: Limb, toe: float, far: bool) -> None:
        if ((leg.bend - leg.root) / (leg.tip - leg.root)).imag <= .1:
            self.draw_armoured_leg(c, leg, toe, far)
            return
        # A knee that points backwards is drawn as in a mirror.
        c.px = c.px[:, ::-1]
        self.draw_armoured_leg(c, Limb(*(c.w - 1 - at.conjugate() for at in (leg.root, leg.bend, leg.tip))), toe, far)
        c.px = c.px[:, ::-1]

    def draw_armoured_leg(self, c: Cell, leg: Limb, toe: float, far: bool) -> None:
        super().draw_leg(c, leg, toe, far)
        shin, sole = leg.tip - leg.bend, heading(toe)
        front = unit(shin) * -1j
        part(c, c.capsule(leg.bend + shin * .3 + front, leg.tip - shin * .08 + front * .6, 3.6, 2.4), self.greaves, far)
        c.fill(c.line(leg.bend + shin * .3 + front * 2, leg.tip - shin * .15 + front * 1.4), "v" if far else "w")
        for share, half in ((.3, 3.6), (.9, 2.6)):
            at = leg.bend + shin * share + front * .7
            c.fill(c.line(at - front * half, at + front * half), "r" if far else "l")
        part(c, c.disc(leg.bend + front * 2 + shin * .08, 3.2), "rlm", far)
        c.fill(c.line(leg.tip + sole * (5 + 2j), leg.tip + sole * (8 + 2j), leg.tip + sole * 8), "r" if far else "l")

    def draw_skirt(self, c: Cell, pose: Pose) -> None:
        for fall, corners in self.panels(pose):
            plate = c.polygon(corners)
            c.remap(grow(plate), DARKER)
            c.fill(c.capsule(corners[2] + fall, corners[3] + fall, 1.6, 1.6), self.skirt[2])
            c.weave(plate, self.lamellae, corners[0], fall)
            c.fill(c.line(corners[1], corners[2]) | c.line(corners[3], corners[0]), "r")
            c.fill(c.line(corners[2] - fall, corners[3] - fall), "l")
            c.fill(c.line(*corners[2:]), self.trim)
        top, fall = self.hip(pose) + 3 * heading(pose.lean), unit(1j - pose.speed * .1 + .05)
        apron = [top + fall * point for point in (-1 - 3j, 18 - 3j, 22, 18 + 3j, -1 + 3j)]
        part(c, c.polygon(apron), self.skirt)
        c.fill(c.line(*apron[1:4]), self.trim)
        c.stamp(".l. lml .r.", 1 + 1j, top + fall * 13)

    def draw_arm(self, c: Cell, arm: Limb, pose: Pose, far: bool) -> None:
        forearm = arm.tip - arm.bend
        part(c, c.capsule(arm.root, arm.bend, 4, 3.7), self.sleeve, far)
        part(c, c.capsule(arm.bend + forearm * .2, arm.tip - forearm * .15, 3.3, 2.3), self.greaves, far)
        c.fill(c.line(arm.bend + forearm * .25 + 1 - 1j, arm.tip - forearm * .2 - 1j), "v" if far else "w")
        for share, half in ((.2, 3), (.72, 2.4)):
            at, across = arm.bend + forearm * share, unit(forearm) * 1j * half
            c.fill(c.line(at - across, at + across), "q" if far else "l")
        raised = np.degrees(np.angle((arm.bend - arm.root) * -1j * heading(-pose.lean)))
        plate = Cell(c.w, c.h)
        grid = recoloured(self.pauldron, "DmlrqEwvu", "mlrqpwvut") if far else self.pauldron
        plate.stamp(grid, 6 + 6j, arm.root, pose.lean * .7 + np.clip(raised, -70, 70) * .2)
        c.remap(grow(plate.solid), DARKER)
        c.blit(plate)

    def draw_weapon(self, c: Cell, held: Held, flicker: float) -> None:
        back, flat, bevel, keen = tuple(Chief.steel if held.pose.limp > SPENT / 2 else self.steel)
        part(c, c.capsule(held(-30), held(28), 1.2, 1.2), self.shaft)
        c.fill(c.polygon(held.all(-30 - 1.5j, -30 + 1.5j, -35)), "l")
        for ring in (-29, -14, 16):
            c.fill(c.capsule(held(ring), held(ring + 1), 1.5, 1.5), "l")
        cutting_edge = (30 + 2j, 35 + 4.4j, 42 + 5.4j, 49 + 4j, 54 + .5j, 57 - 4j, 58 - 9j)
        spine = (53 - 5j, 48 - 3j, 43 - 3j, 43 - 8j, 39 - 5j, 37 - 2.6j, 30 - 2j)
        c.fill(c.polygon(held.all(*cutting_edge, *spine)), flat)
        c.fill(c.polygon(held.all(*cutting_edge, 54 - 3j, 49 + 1j, 42 + 2.6j, 34 + 2j)), bevel)
        c.fill(c.line(*held.all(*spine)), back)
        c.fill(c.line(*held.all(*cutting_edge)), keen)
        c.fill(c.line(*held.all(31, 35 + .6j, 38 - .6j, 42 + .4j)), "l")
        knot = held(24)
        part(c, c.capsule(knot, knot + unit(1j - .35 - held.pose.speed * .3) * 7, 1, 2), "hij")
        part(c, c.polygon(held.all(24 - 1.5j, 28 - 3j, 32 - 4j, 30, 32 + 4j, 28 + 3j, 24 + 1.5j)), "rlm")

    def draw_carried(self, c: Cell, pose: Pose, near: Limb, far: Limb, flicker: float) -> None:
        if pose.holding == "pot":
            draw_fire(c, [Tongue(near.tip + 5 - 12j, 18, 4.5, flicker, -2)])
            c.stamp(POT, 1 + 11j, near.tip)
        if pose.holding.startswith("knives"):
            for index in range(int(pose.holding[-1])):
                direction = heading(pose.off_aim + (0, -38, 38)[index])
                draw_knife(c, near.tip + direction * 8, direction)
