"""Bai when he has come to talk: the duelist's own puppet, with no sword in his hand."""
from math import sin, tau

from enemies.duelist import IDLE
from enemies.duelist_look import Cloth, Duelist
from enemies.film import film
from enemies.motion import Clip, breathe, even, play, settle, smooth
from enemies.pose import Pose
from enemies.puppet import Held, Limb
from enemies.shapes import Cell
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point, edge, shift
from pixels.noise import value
from pixels.palette import CLEAR
from scenery.flora import leaf

FOLDED = IDLE.but(hand=-1 + 5j, off_hand=3 + 5j, behind=False, twist=.2, lean=0, gale=.3, face="")
FOLDED_SLEEVES = """
    .effb.......... eeffDb......... eeffDb......ef. eefffb.....beff eefffDbbbbbbyCf eeffffDDDDcbyCe
    .eefffffffcdfDe .beeffffffcdffe ..beeeeeeecdee."""
TUCKED = 5  # px from the shoulder
LEAVE_TICKS, LEAVE_FRAMES, CROUCH_FRAMES = 30, 15, 4


class Unarmed(Duelist):
    faces = {**Duelist.faces, "speak": ("gg", 9 + 12j)}

    def draw_sword(self, c: Cell, held: Held, fall: Point) -> None:
        """It stays at home."""

    def draw_sleeve(self, c: Cell, arm: Limb, fall: Point) -> None:
        """A hand that is tucked in has no sleeve of its own: it is in FOLDED_SLEEVES."""
        if abs(arm.tip - arm.root) > TUCKED:
            super().draw_sleeve(c, arm, fall)

    def draw_hand(self, c: Cell, arm: Limb) -> None:
        if abs(arm.tip - arm.root) > TUCKED:
            super().draw_hand(c, arm)

    def draw_off_hand(self, c: Cell, pose: Pose, arm: Limb) -> None:
        if abs(arm.tip - arm.root) > TUCKED:
            super().draw_off_hand(c, pose, arm)

    def draw_figure(self, c: Cell, pose: Pose, cloth: Cloth) -> None:
        super().draw_figure(c, pose, cloth)
        near = self.arms(pose)[0]
        if abs(near.tip - near.root) <= TUCKED:
            c.stamp(FOLDED_SLEEVES, 7 + 0j, self.neck(pose) + 2j)
            hem = self.neck(pose) + 11j
            hanging = c.polygon([hem - 3, hem + 4, hem + 3 + cloth.fall * 5, hem - 2 + cloth.fall * 7])
            self.draw_silk(c, hanging, c.line(hem, hem + cloth.fall * 6), edge(hanging, 0, 1) | edge(hanging, 1, 0))


def talk() -> Clip:
    """He lectures her with two fingers raised."""
    raised = FOLDED.but(off_hand=12 + 4j, off_aim=-80, face="")
    offered = raised.but(off_hand=16 + 7j, off_aim=-25, lean=0)
    poses = play(raised, (offered, 5, settle), (offered, 3, even), (raised, 5, smooth), (raised, 3, even))
    return Clip([pose.but(face="speak" if frame % 3 else "") for frame, pose in enumerate(poses)], 90)


def blurred(frame: Frame, age: int) -> Frame:
    """`age` counts frames since he sprang. He thins into streaks as he rises, and leaves whirl where he stood."""
    c, feet = Canvas(frame.picture.w, 200), complex(frame.anchors["origin"].real, 190)
    rise = (8, 34, 70, 112, 130, 130)[min(age, 5)]
    c.blit(frame.picture, feet - frame.anchors["origin"] - rise * 1j)
    figure, grain = c.solid, value(c.x / 1.1, c.y / 40, 3)
    c.fill(figure & (grain < age * .5 - 1.3), ".")
    for drop, colour in enumerate("ffeeeeeddd"[:1 + age * 4]):
        c.fill(shift(figure, 0, 4 * drop + 4) & ~c.solid & (grain > age * .14 - .1 + drop * .03) & (c.y < 190), colour)
    for index in range(7 - max(0, age - 6) * 2):
        side, flown = (index - 3) / 3, 1 - .65 ** (age + 1)
        at = feet + side * 24 * flown + 2 * sin(age + index) - 1j * ((14 + index * 17 % 30) * flown - age * 1.3)
        leaf(c, at, index * 70 + 40 * sin(tau * age / 6 + index), 5, "efd"[index % 3])
    return Frame(c, frame.milliseconds, {"origin": feet, "head": feet - 50j})


def rival() -> dict[str, list[Frame]]:
    crouched = FOLDED.but(hip=-2 - 16j, lean=26, hand=-11 + 9j, off_hand=9 + 10j, near_foot=-6, far_foot=6, face="keen")
    sprung = FOLDED.but(hip=-28j, near_toe=80, far_toe=60, far_foot=4 - 10j, hand=-8 + 15j, off_hand=9 - 11j, gale=0,
                        face="", speed=-5j)
    leaving = play(FOLDED, (crouched, CROUCH_FRAMES, settle)) + [sprung] * (LEAVE_FRAMES - CROUCH_FRAMES)
    tags = film(Unarmed(), {"idle": breathe(FOLDED, 110, .7, 16), "talk": talk(),
                            "leave": Clip(leaving, LEAVE_TICKS, "idle")})
    leave = tags["leave"]
    leave[CROUCH_FRAMES:] = [blurred(frame, age) for age, frame in enumerate(leave[CROUCH_FRAMES:])]
    leave[-1].picture.px[:] = CLEAR
    return {f"bai/{tag}": [Frame(frame.picture, frame.milliseconds,
                                 {name: frame.anchors[name] for name in ("origin", "head")}) for frame in frames]
            for tag, frames in tags.items()}
