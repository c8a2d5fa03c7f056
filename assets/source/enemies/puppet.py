"""A jointed figure on the shared rig's limbs and lighting, which can also twist, fall over and drop its weapon."""
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import radians, sin

from enemies.pose import Pose
from enemies.shapes import Cell, patched, typed, unit
from enemies.strands import Chain, Strand
from figures.rig import finish, joint, part
from pixels.atlas import Frame
from pixels.canvas import Point, grow, heading, snap
from pixels.palette import DARKER


@dataclass(frozen=True)
class Limb:
    root: Point
    bend: Point
    tip: Point


@dataclass(frozen=True)
class Held:
    """Turns a point of a weapon, measured along it from its grip, into a point of the picture."""
    grip: Point
    pose: Pose

    def __call__(self, local: Point) -> Point:
        along = (local.real + self.pose.slide) * self.pose.reach
        return self.grip + heading(self.pose.aim) * complex(along, local.imag * (1 if self.pose.edge > 0 else -1))

    def all(self, *points: Point) -> list[Point]:
        return [self(point) for point in points]


class Puppet:
    """Each enemy fills in his measures and colours, and draws his own weapon."""
    size = 144 + 112j
    feet = 72 + 100j

    head: str
    chin: Point                              # where the neck is in the head's grid
    faces: Mapping[str, tuple[str, Point]]   # patches for the head
    torso: str
    sleeve: str
    cuff: str
    trousers: str
    boots: str
    skirt: str
    trim: str
    skin = "xyC"
    shin_wraps = ""                          # pale cloth, which shows a dark leg against a dark place
    hem = 9.
    bulk = 1.
    leg_bone = 10.
    arm_bone = 7.
    shoulders = 3.
    glint: Point                             # the point of the weapon that catches the light
    smear_span: tuple[float, float] | None = None  # from where to where along the weapon a fast swing smears
    strands: Sequence[Strand] = ()

    def draw_weapon(self, c: Cell, held: Held, flicker: float) -> None:
        raise NotImplementedError

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        """Whatever hangs behind him. `flicker` runs from 0 to 1, for things that burn."""

    def draw_beyond(self, c: Cell, pose: Pose, far: Limb) -> None:
        """Whatever his off hand holds on the far side of his body."""

    def draw_carried(self, c: Cell, pose: Pose, near: Limb, far: Limb, flicker: float) -> None:
        """Whatever else is in his hands."""

    def draw_unlined(self, c: Cell, held: Held) -> None:
        """Whatever is too fine for an outline."""

    def hip(self, pose: Pose) -> Point:
        return snap(self.feet + pose.hip)

    def neck(self, pose: Pose) -> Point:
        return self.hip(pose) + snap(heading(round(pose.lean / 3) * 3 - 90) * typed(self.torso).h)

    def leg(self, pose: Pose, far: bool) -> Limb:
        foot, toe = (pose.far_foot, pose.far_toe) if far else (pose.near_foot, pose.near_toe)
        root = self.hip(pose) + (1.4 if far else -1.4) * self.bulk * heading(pose.lean / 2)
        ankle = snap(self.feet + foot - 1j * (1 + 2 * self.bulk ** .5 + 2.5 * self.bulk * max(0, sin(radians(toe)))))
        return Limb(root, *joint(root, ankle, self.leg_bone, -1))

    def arm(self, pose: Pose, hand: Point, far: bool) -> Limb:
        across = self.shoulders * (1 - 1.7 * pose.twist) * (1 if far else -1)
        root = self.neck(pose) + heading(pose.lean) * complex(across, 2.6 * self.bulk)
        elbow, tip = joint(root, hand + 1e-3, self.arm_bone, 1)
        straight = (root + tip) / 2
        return Limb(root, straight + (elbow - straight) * (1 if far else pose.elbow), snap(tip))

    def arms(self, pose: Pose) -> tuple[Limb, Limb, Held]:
        near = self.arm(pose, self.neck(pose) + pose.hand, False)
        held = Held(snap(near.tip + (self.feet + pose.rest - near.tip) * pose.let_go), pose)
        free = self.neck(pose) + pose.off_hand
        shoulder = self.arm(pose, free, True).root
        along = min(range(-30, 31), key=lambda d: abs(d - pose.spread) + 9 * max(
            0, abs(held(d - pose.slide) - shoulder) - 2 * self.arm_bone + 1))
        return near, self.arm(pose, free + (held(along - pose.slide) - free) * pose.both, True), held

    def draw_leg(self, c: Cell, leg: Limb, toe: float, far: bool) -> None:
        k, calf, depth = self.bulk, leg.bend + (leg.tip - leg.bend) * .35, round(2 * self.bulk ** .5)
        sole = (-k - 1j, k - 1j, 2 * k + .4j, 4 * k + (depth - 1) * 1j, 4 * k + depth * 1j, -k + depth * 1j)
        boot = c.polygon([leg.tip + heading(toe) * point for point in sole])
        part(c, c.capsule(calf, leg.tip, 2.1 * k, 1.4 * k) | boot, self.boots, far)
        if self.shin_wraps:
            part(c, c.capsule(calf, leg.tip + unit(calf - leg.tip) * 2 * k, 2.1 * k, 1.6 * k), self.shin_wraps, far)
        part(c, c.capsule(leg.root, leg.bend, 3 * k, 2.8 * k) | c.capsule(leg.bend, calf, 2.8 * k, 2.2 * k),
             self.trousers, far)

    def panels(self, pose: Pose) -> list[tuple[Point, list[Point]]]:
        """The skirt's two halves, front first: which way each falls, and its corners, with the hem last."""
        hip, k, waist = self.hip(pose), self.bulk, heading(pose.lean * .6)
        thighs = sorted((unit(leg.bend - leg.root) for leg in (self.leg(pose, False), self.leg(pose, True))),
                        key=lambda thigh: (thigh / waist).real)
        out = []
        for side, thigh in ((1, thighs[1]), (-1, thighs[0])):
            fall = unit(thigh + .3j + side * .12 - pose.speed.real * (.12 if side < 0 else .02))
            end, across = hip + side * 2 * k * waist + fall * self.hem * (1 if side < 0 else .85), fall * -1j * side
            out.append((fall, [hip - waist * (side + 1j), hip + waist * (side * 3.7 * k - 1j),
                               end + across * 3.2 * k + fall, end - across * 2.4 * k - fall]))
        return out

    def draw_skirt(self, c: Cell, pose: Pose) -> None:
        for _, corners in self.panels(pose):
            part(c, c.polygon(corners), self.skirt)
            c.fill(c.line(*corners[2:]), self.trim)

    def draw_arm(self, c: Cell, arm: Limb, pose: Pose, far: bool) -> None:
        k, wrist = self.bulk, arm.bend + (arm.tip - arm.bend) * .4
        upper = c.capsule(arm.root, arm.bend, 2.2 * k, 1.7 * k) | c.disc((arm.root + arm.bend) / 2, 2.25 * k)
        part(c, upper | c.capsule(arm.bend, wrist, 1.7 * k, 1.7 * k), self.sleeve, far)
        part(c, c.capsule(wrist, arm.tip, 1.6 * k, 1.2 * k), self.cuff, far)

    def draw_hand(self, c: Cell, arm: Limb) -> None:
        part(c, c.disc(arm.tip + .3 + .3j, 1.45 * self.bulk), self.skin)

    def draw_head(self, c: Cell, pose: Pose) -> None:
        grid = patched(self.head, *self.faces[pose.face]) if pose.face else self.head
        tilt = 0 if abs(pose.tilt) < 9 else pose.tilt  # a slight turn would only smudge the face
        head = Cell(c.w, c.h)
        head.stamp(grid, self.chin, self.neck(pose) + pose.crane, tilt, pose.glance)
        c.remap(grow(head.solid), DARKER)
        c.blit(head)

    def draw_body(self, c: Cell, pose: Pose, flicker: float) -> Point:
        """Back to front. Returns where a telegraph's glint belongs."""
        near, far, held = self.arms(pose)
        torso = typed(self.torso)
        if pose.behind:
            self.draw_weapon(c, held, flicker)
        self.draw_arm(c, far, pose, True)
        self.draw_hand(c, far)
        self.draw_beyond(c, pose, far)
        self.draw_leg(c, self.leg(pose, True), pose.far_toe, True)
        self.draw_leg(c, self.leg(pose, False), pose.near_toe, False)
        self.draw_skirt(c, pose)
        c.stamp(self.torso, complex(torso.w // 2, torso.h), self.hip(pose), pose.lean)
        self.draw_head(c, pose)
        self.draw_carried(c, pose, near, far, flicker)
        if not pose.behind:
            self.draw_weapon(c, held, flicker)
            if pose.both > .9:
                self.draw_hand(c, far)
        self.draw_arm(c, near, pose, False)
        self.draw_hand(c, near)
        return near.tip - 5j if pose.holding and pose.let_go else held(self.glint)

    def frame(self, pose: Pose, chains: Sequence[Chain], flicker: float, milliseconds: int) -> Frame:
        picture, body = (Cell(int(self.size.real), int(self.size.imag)) for _ in range(2))
        self.draw_back(picture, pose, chains, flicker)
        glint = self.draw_body(body, pose, flicker)
        self.draw_unlined(picture, self.arms(pose)[2])
        picture.blit(finish(body))
        if pose.limp >= .5 and pose.lean > 0:  # face down, what hung behind him lies on top
            cloth = Cell(picture.w, picture.h)
            self.draw_back(cloth, pose, chains, flicker)
            picture.blit(cloth)
        picture.rect(0, int(self.feet.imag) + 1, picture.w, picture.h, ".")
        crown = self.neck(pose) + pose.crane + heading(pose.tilt - 90) * self.chin.imag
        anchors = {"origin": self.feet, "head": crown, "glint": glint}
        if pose.turned:
            mirrored = {name: picture.w - point.conjugate() for name, point in anchors.items()}
            return Frame(picture.flipped(), milliseconds, mirrored)
        return Frame(picture, milliseconds, anchors)
