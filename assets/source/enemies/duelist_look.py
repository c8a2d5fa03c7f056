"""The duelist: tall and straight in pale jade silk, known by his long white hair and hanging sleeves."""
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from enemies.boss import Boss
from enemies.duelist_dress import BOWED_HEAD, HEAD, LAP, TORSO
from enemies.duelist_props import draw_afterimages, draw_flute, draw_wheel
from enemies.missiles import draw_dart
from enemies.pose import Pose
from enemies.puppet import Held, Limb
from enemies.shapes import Cell, typed, unit
from enemies.strands import Chain, Strand
from figures.rig import finish, part
from pixels.atlas import Frame
from pixels.canvas import Mask, Point, edge, grow, heading, shift
from pixels.palette import DARKER

BLADE = 31
SEATED = -9  # with his hip lower than this, he sits cross-legged


@dataclass(frozen=True)
class Silk(Strand):
    lift: float = 1  # heavy cloth rises less in a gale

    def resting(self, pose: Pose) -> np.ndarray:
        """It hangs whichever way up he is, clear of his back, and streams out behind him in a `gale`."""
        hanging = self.start + (self.end - self.start) * self.along
        hanging += max(0, 45 - abs(pose.lean - 45)) * (1 - self.along * .6) * self.on_head
        return hanging + (188 - hanging) * pose.gale * self.lift * (.55 + .45 * self.along)


@dataclass(frozen=True)
class Cloth:
    """His strands by name, in the order of `Duelist.strands`."""
    hair: Sequence[Chain]
    sash: Sequence[Chain]
    train: Chain
    fall: Point  # the way that his sleeves and tassel hang

    @staticmethod
    def of(chains: Sequence[Chain]) -> "Cloth":
        return Cloth(chains[:-4], chains[-4:-2], chains[-2], unit(chains[-1][-1] - chains[-1][0]))


def tapered(c: Cell, chain: Chain, width: float) -> Mask:
    widths = .4 + width * np.sin(np.pi * np.linspace(.25, 1, len(chain)))
    return np.logical_or.reduce([c.line(*chain), *(c.capsule(chain[i], chain[i + 1], widths[i], widths[i + 1])
                                                   for i in range(len(chain) - 1))])


class Duelist(Boss):
    size = 176 + 140j
    feet = 96 + 112j
    head, bowed_head, chin, torso = HEAD, BOWED_HEAD, 7 + 13j, TORSO
    faces = {"shout": ("ygg. xggC", 8 + 11j), "hurt": ("yx0C0 x00xC ..... ..... ..gg.", 7 + 8j),
             "shut": ("yCCCC yn00C", 7 + 8j), "keen": ("00000 0EjCC", 7 + 8j)}
    trousers, boots, skin = "123", "123", "yCD"
    silk, lining, border, ribbons, lap = "efD", "abc", "c", "rqm", LAP
    afterimage = "ef"
    bulk, leg_bone, arm_bone, shoulders = .9, 12., 8.2, 3.5
    glint = BLADE - 5 + 0j
    strands: Sequence[Strand] = (
        Silk(-3 - 7j, 25, 120, 94, give=24, limit=80, damping=.15, flutter=16, on_head=True),
        Silk(-3 - 5j, 19, 108, 92, give=20, limit=80, damping=.17, flutter=12, phase=.2, on_head=True),
        Silk(-6 - 9j, 19, 130, 100, give=26, limit=60, damping=.13, flutter=19, phase=.45, on_head=True),
        Silk(-3 + 10j, 25, 134, 104, give=26, limit=70, damping=.12, flutter=26, waves=1.2),
        Silk(-3 + 10j, 19, 122, 100, give=24, limit=75, damping=.14, flutter=22, waves=1.1, phase=.35),
        Silk(-3 + 12j, 23, 102, 100, give=17, limit=62, flutter=22, waves=1.3, phase=.1, lift=.6),
        Silk(4j, 10, 98, 104, give=24, limit=72, damping=.16, flutter=14, waves=.3, links=4, lift=.6))

    def draw_silk(self, c: Cell, mask: Mask, folds: Mask, border: Mask) -> None:
        part(c, mask, self.silk)
        c.fill(folds & mask, self.silk[0])
        c.fill(border & mask, self.border)

    def draw_streamers(self, c: Cell, cloth: Cloth) -> None:
        for ribbon, colour in zip(cloth.sash, self.ribbons):
            c.fill(c.line(*ribbon), colour)
            c.fill(c.line(*ribbon[-2:]), self.ribbons[2])

    def draw_hair(self, c: Cell, cloth: Cloth) -> None:
        for index, width, tones in ((1, 1.3, "uv"), (2, .5, "vw"), (0, 1.4, "vw")):
            lock = tapered(c, cloth.hair[index], width)
            c.fill(lock, tones[1])
            c.fill(edge(lock, 1, 1) & shift(lock, 1, 1), tones[0])
        c.fill(c.line(*cloth.hair[0][1:4]), "E")

    def draw_robe(self, c: Cell, pose: Pose, cloth: Cloth) -> None:
        """Slit at the side: the front lies over his leading knee, and the back runs out into a train."""
        hip, across = self.hip(pose), heading(pose.lean * (.6 if abs(pose.lean) < 90 else 1))
        rear, front = sorted((self.leg(pose, False), self.leg(pose, True)),
                             key=lambda leg: ((leg.bend + leg.tip) / across).real)

        def hem_of(leg: Limb, pull: float, drop: float) -> tuple[Point, Point]:
            """Its middle, and the direction along it."""
            fall = unit(unit(leg.tip - leg.bend) + cloth.fall * pull)
            return leg.bend + fall * drop, fall * -1j

        (front_hem, front_way), (rear_hem, rear_way) = hem_of(front, .9, 5.5), hem_of(rear, .3, 7)
        part(c, c.polygon([hip, front.bend, rear_hem, cloth.train[-3]]), self.lining)
        self.draw_leg(c, self.leg(pose, True), pose.far_toe, True)
        self.draw_leg(c, self.leg(pose, False), pose.near_toe, False)

        corners = front_hem + front_way * (2.6 + 2j), front_hem - front_way * (2.6 + 1j)
        panel = c.capsule(front.root, front.bend, 2.6, 2.7) | c.polygon([hip, front.bend + front_way * 2.4, *corners])
        self.draw_silk(c, panel, c.line(hip + across * 2 + 2j, front_hem), c.capsule(*corners, 1.6, 1.6))

        corner, heel, tail = rear_hem + rear_way * (1 - 2j), rear_hem - rear_way * 3, cloth.train[-1]
        panel = c.capsule(rear.root, rear.bend - rear_way, 2.6, 2.4) | c.polygon([hip, rear.bend, heel, tail])
        panel |= c.polygon([hip + across - 1j, rear.bend + rear_way, corner, heel, *cloth.train[::-1]])
        folds = c.polygon([hip + 2j, heel + rear_way, heel]) | c.line(cloth.train[3] + 1, (tail * 2 + heel) / 3)
        self.draw_silk(c, panel, folds, c.capsule(corner, heel, 1.6, 1.6) | c.capsule(heel, tail, 1.6, 1.6))

    def draw_sleeve(self, c: Cell, arm: Limb, fall: Point) -> None:
        wrist = arm.tip - unit(arm.tip - arm.bend) * 2
        drop = wrist + fall * 9
        mask = c.capsule(arm.root, arm.bend, 2.1, 2) | c.capsule(arm.bend, wrist, 2, 2)
        mask |= c.polygon([arm.root, arm.bend, wrist, drop, (drop + arm.bend + fall * 7) / 2, arm.bend + fall * 3])
        c.remap(grow(mask) & ~mask, DARKER)  # a second step of shadow, since it lies on the same silk
        self.draw_silk(c, mask, c.line(arm.bend + fall, (arm.bend + drop) / 2 + fall * 2),
                       c.capsule(wrist, drop, 1, 1) | c.disc(arm.tip, 2.6))

    def draw_off_hand(self, c: Cell, pose: Pose, arm: Limb) -> None:
        """Two fingers held straight, which balance the sword."""
        if pose.holding == "darts":
            for spread in (-42, 0, 42):
                way = heading(pose.off_aim + spread)
                draw_dart(c, arm.tip + way * 5, way)
        self.draw_hand(c, arm)
        c.fill(c.line(arm.tip, arm.tip + heading(pose.off_aim) * 4), self.skin[1])

    def draw_weapon(self, c: Cell, held: Held, flicker: float) -> None:
        way = heading(held.pose.aim)
        beside = 1j if abs(way.real) > abs(way.imag) else -1  # by whole pixels, so that it is two wide at any angle
        c.fill(c.line(held(3) + beside, held(BLADE - 2) + beside), "v")
        c.fill(c.line(*held.all(3, BLADE)), "w")
        c.fill(c.line(*held.all(BLADE - 6, BLADE)), "E")
        c.fill(c.line(*held.all(-4, 2)), "2")
        c.fill(c.line(held(3.5 - 2j), held(2.5), held(3.5 + 2j)), "l")
        c.dot(held(-4), "l")

    def draw_sword(self, c: Cell, held: Held, fall: Point) -> None:
        knot = held(-5)
        fall = fall if abs((fall / heading(held.pose.aim)).imag) > .5 else unit(fall - .9)  # clear of the hilt
        c.fill(c.line(knot, knot + fall * 3), "h")
        c.fill(c.capsule(knot + fall * 3, knot + fall * 7, .6, 1.1), "i")
        self.draw_weapon(c, held, 0)

    def draw_figure(self, c: Cell, pose: Pose, cloth: Cloth) -> None:
        near, far, held = self.arms(pose)
        self.draw_streamers(c, cloth)
        if pose.behind:
            self.draw_sword(c, held, cloth.fall)
        self.draw_sleeve(c, far, cloth.fall)
        is_face_down = heading(pose.lean).imag > .7  # his hair then lies on his back, not behind it
        if not is_face_down:
            self.draw_hair(c, cloth)
        if pose.hip.imag > SEATED:
            c.stamp(self.lap, 13 + 7j, self.feet + pose.hip.real - 1j)
        else:
            self.draw_robe(c, pose, cloth)
        torso = typed(self.torso)
        c.stamp(self.torso, complex(torso.w // 2, torso.h), self.hip(pose), pose.lean)
        self.draw_off_hand(c, pose, far)
        self.draw_head(c, pose)
        self.draw_sleeve(c, near, cloth.fall)
        if not pose.behind and pose.holding != "whirl":
            self.draw_sword(c, held, cloth.fall)
        if pose.holding == "flute":
            draw_flute(c, far.tip, pose.off_aim, cloth.fall)
            self.draw_hand(c, far)
        self.draw_hand(c, near)
        if is_face_down:
            self.draw_hair(c, cloth)

    def draw_light(self, c: Cell, pose: Pose, flicker: float) -> None:
        """What has no outline: the wheel of a whirled blade, and the gleam that follows his fingers."""
        held = self.arms(pose)[2]
        if pose.holding == "whirl":
            draw_wheel(c, held.grip, pose.aim)
        if pose.holding == "gleam":
            at, size = held(pose.spread), 3 + round(4 * abs(flicker - .5))
            c.fill(c.line(at - size, at + size) | c.line(at - size * 1j, at + size * 1j) | c.disc(at, 1.6), "E")

    def frame(self, pose: Pose, chains: Sequence[Chain], flicker: float, milliseconds: int) -> Frame:
        figure, picture = (Cell(int(self.size.real), int(self.size.imag)) for _ in range(2))
        self.draw_figure(figure, pose, Cloth.of(chains))
        finish(figure)
        if abs(pose.speed.real) >= 5:
            draw_afterimages(picture, figure.solid, int(np.sign(pose.speed.real)), flicker, self.afterimage)
        picture.blit(figure)
        self.draw_light(picture, pose, flicker)
        if not pose.speed.imag:  # in the air there is no floor to hide his blade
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
