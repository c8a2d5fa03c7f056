"""The duelist: tall and straight in pale jade silk, known by his long white hair and hanging sleeves."""
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from enemies.missiles import draw_dart
from enemies.pose import Pose
from enemies.puppet import Held, Limb, Puppet
from enemies.shapes import Cell, typed, unit
from enemies.strands import Chain, Strand
from figures.rig import finish, part
from pixels.atlas import Frame
from pixels.canvas import Mask, Point, edge, grow, heading, shift
from pixels.palette import DARKER

HEAD = """
    ....13......
    ...1233.....
    .rl1233lm...
    ...qrrl.....
    ..uvwwEEE...
    .uvwwwwEEEw.
    .uvwwwvwvCEw
    .uvwvwt00C0w
    .uvwvwCE0CC.
    .uvwvwyCCCCC
    ..uvuwyCCxC.
    ..uvuwxyCC..
    ...u.w.x...."""
TORSO = """
    ..ecbxybc.
    .efecbybDf
    efffecbcDf
    effffcbffD
    deffcbfffD
    deefcbfff.
    .decbefff.
    .dcbeeffe.
    .1122233..
    .qrrrrlml.
    .1122233..
    .deefeff..
    .deefeffe."""
SILK, LINING, BORDER = "efD", "abc", "c"
BLADE = 31


@dataclass(frozen=True)
class Silk(Strand):
    def resting(self, pose: Pose) -> np.ndarray:
        """It hangs whichever way up he is, clear of his back, and streams out behind him in a `gale`."""
        hanging = self.start + (self.end - self.start) * self.along
        hanging += max(0, 45 - abs(pose.lean - 45)) * (1 - self.along * .6) * self.on_head
        return hanging + (188 - hanging) * pose.gale * (.55 + .45 * self.along)


@dataclass(frozen=True)
class Cloth:
    """His strands by name, in the order of `Duelist.strands`."""
    hair: Sequence[Chain]
    sash: Sequence[Chain]
    train: Chain
    fall: Point  # the way that his sleeves and tassel hang

    @staticmethod
    def of(chains: Sequence[Chain]) -> "Cloth":
        return Cloth(chains[:3], chains[3:5], chains[5], unit(chains[6][-1] - chains[6][0]))


def tapered(c: Cell, chain: Chain, width: float) -> Mask:
    widths = .4 + width * np.sin(np.pi * np.linspace(.25, 1, len(chain)))
    return np.logical_or.reduce([c.line(*chain), *(c.capsule(chain[i], chain[i + 1], widths[i], widths[i + 1])
                                                   for i in range(len(chain) - 1))])


def silk(c: Cell, mask: Mask, folds: Mask, border: Mask, far: bool = False) -> None:
    part(c, mask, SILK)
    c.fill(folds & mask, SILK[0])
    c.fill(border & mask, BORDER)
    if far:
        c.remap(mask, DARKER)


class Duelist(Puppet):
    size = 176 + 128j
    feet = 96 + 112j
    head, chin, torso = HEAD, 6 + 12j, TORSO
    faces = {"shout": ("E0CC CCCC Cgg. .CC.", 7 + 8j), "hurt": ("Cx0C x00C .... .Cg.", 6 + 7j),
             "dead": ("yCCCy Cxx0C", 6 + 7j), "shut": ("yCCCy Cn00C", 6 + 7j), "keen": ("000C0 Cmj0C", 6 + 7j)}
    trousers, boots, skin = "123", "123", "yCD"
    bulk, leg_bone, arm_bone, shoulders = .9, 12., 8., 2.5
    glint = BLADE - 5 + 0j
    strands = (Silk(-3 - 7j, 27, 128, 96, give=24, limit=80, damping=.15, flutter=24, on_head=True),
               Silk(-3 - 5j, 22, 114, 92, give=20, limit=80, damping=.17, flutter=18, phase=.2, on_head=True),
               Silk(-3 - 8j, 19, 152, 108, give=26, limit=60, damping=.13, flutter=32, phase=.45, on_head=True),
               Silk(-3 + 9j, 26, 140, 104, give=26, limit=70, damping=.12, flutter=36, waves=1.2),
               Silk(-3 + 9j, 20, 126, 100, give=24, limit=75, damping=.14, flutter=30, waves=1.1, phase=.35),
               Silk(-3 + 11j, 24, 112, 106, give=20, limit=68, flutter=16, waves=1.1, phase=.1),
               Silk(4j, 10, 98, 104, give=24, limit=72, damping=.16, flutter=14, waves=.3, links=4))

    def draw_streamers(self, c: Cell, cloth: Cloth) -> None:
        for ribbon, (shade, light) in zip(cloth.sash, ("hi", "gh")):
            c.fill(c.line(*(ribbon[:-1] + 1j)) | c.line(*(ribbon[:-1] + 1)), shade)
            c.fill(c.line(*ribbon), light)

    def draw_hair(self, c: Cell, cloth: Cloth) -> None:
        for index, width, tones in ((1, 1.7, "uv"), (2, .7, "vw"), (0, 1.7, "vw")):
            lock = tapered(c, cloth.hair[index], width)
            c.fill(lock, tones[1])
            c.fill(edge(lock, 1, 1) & shift(lock, 1, 1), tones[0])
        c.fill(c.line(*cloth.hair[0][1:4]), "E")

    def draw_robe(self, c: Cell, pose: Pose, cloth: Cloth) -> None:
        """Slit at the side: the front lies over his leading knee, and the back runs out into a train."""
        hip, across = self.hip(pose), heading(pose.lean * (.6 if abs(pose.lean) < 90 else 1))
        rear, front = sorted((self.leg(pose, False), self.leg(pose, True)),
                             key=lambda leg: ((leg.bend + leg.tip) / across).real)

        def hem_of(leg: Limb, pull: float) -> tuple[Point, Point]:
            """Its middle, and the direction along it."""
            fall = unit(unit(leg.tip - leg.bend) + cloth.fall * pull)
            return leg.bend + fall * 9, fall * -1j

        (front_hem, front_way), (rear_hem, rear_way) = hem_of(front, .7), hem_of(rear, .3)
        part(c, c.polygon([hip, front.bend, (front_hem + front.bend) / 2, rear_hem, cloth.train[-2]]), LINING)
        self.draw_leg(c, self.leg(pose, True), pose.far_toe, True)
        self.draw_leg(c, self.leg(pose, False), pose.near_toe, False)

        corners = front_hem + front_way * 3.5, front_hem - front_way * 4.5
        panel = c.capsule(front.root, front.bend, 3, 3.2) | c.polygon([hip, front.bend + front_way * 3, *corners])
        silk(c, panel, c.line(hip + across * 2 + 2j, front_hem), c.capsule(*corners, 1.6, 1.6))

        corner, tail = rear_hem + rear_way * 3.5, cloth.train[-1]
        panel = c.capsule(rear.root, rear.bend, 2.8, 3) | c.capsule(rear.bend, rear_hem - rear_way * 2j, 3, 2.6)
        panel |= c.polygon([hip + across - 1j, rear.bend + rear_way * 3, corner, rear_hem - rear_way * 3,
                            *cloth.train[::-1]]) | c.polygon([hip, rear.bend, rear_hem, tail])
        folds = c.polygon([hip + 2j, rear_hem - rear_way, rear_hem - rear_way * 2.5])
        folds |= c.line(cloth.train[3] + 1, (tail * 2 + rear_hem) / 3)
        silk(c, panel, folds, c.capsule(corner, rear_hem - rear_way * 3, 1.6, 1.6)
             | c.capsule(rear_hem - rear_way * 3, tail, 1.6, 1.6))

    def draw_sleeve(self, c: Cell, arm: Limb, fall: Point, far: bool) -> None:
        wrist = arm.tip - unit(arm.tip - arm.bend) * 2
        drop = wrist + fall * 8
        mask = c.capsule(arm.root, arm.bend, 2.1, 2) | c.capsule(arm.bend, wrist, 2, 2)
        mask |= c.polygon([arm.root, arm.bend, wrist, drop, (drop + arm.bend + fall * 7) / 2, arm.bend + fall * 3])
        if not far:
            c.remap(grow(mask) & ~mask, DARKER)  # a second step of shadow, since it lies on the same silk
        silk(c, mask, c.line(arm.bend + fall, (arm.bend + drop) / 2 + fall * 2),
             c.capsule(wrist, drop, 1, 1) | c.disc(arm.tip, 2.6), far)

    def draw_off_hand(self, c: Cell, pose: Pose, arm: Limb) -> None:
        """Two fingers held straight, which balance the sword."""
        if pose.holding == "darts":
            for spread in (-42, 0, 42):
                way = heading(pose.off_aim + spread)
                draw_dart(c, arm.tip + way * 5, way, tassel=False)
        self.draw_hand(c, arm)
        c.fill(c.line(arm.tip, arm.tip + heading(pose.off_aim) * 4), self.skin[1])

    def draw_weapon(self, c: Cell, held: Held, flicker: float) -> None:
        way = heading(held.pose.aim)
        beside = 1j if abs(way.real) > abs(way.imag) else -1  # by whole pixels, so that it is two wide at any angle
        c.fill(c.line(held(3) + beside, held(BLADE - 2) + beside), "u")
        c.fill(c.line(*held.all(3, BLADE)), "w")
        c.fill(c.line(*held.all(BLADE - 6, BLADE)), "E")
        c.fill(c.line(*held.all(-4, 2)), "2")
        c.fill(c.line(held(3.5 - 2j), held(2.5), held(3.5 + 2j)), "l")
        c.dot(held(-4), "l")

    def draw_sword(self, c: Cell, held: Held, fall: Point) -> None:
        knot = held(-5)
        c.fill(c.line(knot, knot + fall * 3), "h")
        c.fill(c.capsule(knot + fall * 3, knot + fall * 7, .6, 1.1), "i")
        self.draw_weapon(c, held, 0)

    def draw_figure(self, c: Cell, pose: Pose, cloth: Cloth) -> None:
        near, far, held = self.arms(pose)
        self.draw_streamers(c, cloth)
        if pose.behind:
            self.draw_sword(c, held, cloth.fall)
        self.draw_sleeve(c, far, cloth.fall, True)
        self.draw_hair(c, cloth)
        self.draw_robe(c, pose, cloth)
        torso = typed(self.torso)
        c.stamp(self.torso, complex(torso.w // 2, torso.h), self.hip(pose), pose.lean)
        self.draw_off_hand(c, pose, far)
        self.draw_head(c, pose)
        self.draw_sleeve(c, near, cloth.fall, False)
        if not pose.behind:
            self.draw_sword(c, held, cloth.fall)
        self.draw_hand(c, near)

    def draw_light(self, c: Cell, pose: Pose, flicker: float) -> None:
        """What has no outline: the wheel of a whirled blade, and the gleam that follows his fingers."""
        _, far, held = self.arms(pose)
        if pose.holding == "whirl":
            place = (c.x + 1j * c.y - held.grip) / heading(pose.aim)
            behind_blade = np.degrees(-np.angle(place)) % 360
            depth = (BLADE * pose.reach - abs(place)) / np.maximum(4.5 - behind_blade / 60, .01)
            wheel = (depth >= 0) & (depth < 1) & ~c.solid
            c.fill(wheel, "v")
            c.fill(wheel & (behind_blade < 110), "E")
        if pose.holding == "gleam":
            at, size = held(pose.spread), 2 + round(2 * abs(flicker - .5) * 2)
            c.fill(c.line(at - size, at + size) | c.line(at - size * 1j, at + size * 1j), "E")

    def frame(self, pose: Pose, chains: Sequence[Chain], flicker: float, milliseconds: int) -> Frame:
        figure, picture = (Cell(int(self.size.real), int(self.size.imag)) for _ in range(2))
        self.draw_figure(figure, pose, Cloth.of(chains))
        finish(figure)
        if abs(pose.speed.real) >= 5:
            draw_afterimages(picture, figure.solid, int(np.sign(pose.speed.real)), flicker)
        picture.blit(figure)
        self.draw_light(picture, pose, flicker)
        picture.rect(0, int(self.feet.imag) + 1, picture.w, picture.h, ".")
        _, far, held = self.arms(pose)
        glint = far.tip + heading(pose.off_aim) * 8 if pose.holding == "darts" else held(self.glint)
        anchors = {"origin": self.feet, "head": self.neck(pose) + heading(pose.tilt - 90) * self.chin.imag,
                   "glint": glint}
        frame = Frame(picture, milliseconds, anchors)
        if pose.turned:
            return replace(frame, picture=picture.flipped(),
                           anchors={name: picture.w - point.conjugate() for name, point in anchors.items()})
        return frame


def draw_afterimages(c: Cell, shape: Mask, direction: int, flicker: float) -> None:
    """His own outline, left behind him in thinning streaks."""
    for distance, rows, colour in ((26, 4, "d"), (13, 2, "e")):
        c.fill(shift(shape, -direction * distance, 0) & ((c.y + round(flicker * 8)) % rows == 0), colour)
