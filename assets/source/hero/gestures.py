"""The action machine's animations, other than the sword's. Each is drawn standing, and bent to the other postures."""
from dataclasses import dataclass, replace

from hero import gear
from hero.pose import HILT, Clip, Hand, Legs, Upper, tween
from hero.stances import STAND
from pixels.canvas import Point


@dataclass(frozen=True)
class Posture:
    """How the legs carry the upper body."""
    hip: Point       # where they typically hold it
    lean: float      # what they add to its lean
    freedom: float   # and the share of its own lean that is left
    sink: float
    room: float      # the share that is left of her hands' travel up and down

    def bend(self, pose: Upper) -> Upper:
        near, far = (replace(hand, at=complex(hand.at.real, 2 + (hand.at.imag - 2) * self.room))
                     for hand in (pose.near, pose.far))
        return replace(pose, near=near, far=far, lean=self.lean + pose.lean * self.freedom,
                       sink=max(pose.sink, self.sink))


# By the ending that each gives to a tag.
POSTURES = {"": Posture(-22j, 0, 1, 0, 1), "/running": Posture(1 - 20j, 24, .6, 0, .75),
            "/low": Posture(-2 - 10j, 48, .25, 1, .5)}

BRACED = Legs(-1 - 19j, -11, 8, wind=-2.5)
COVERED = Upper(Hand(-10 + 11j), Hand(10 + 3j, gear.shield), 16, nod=7, face="fierce", sink=1)
GUARD = Clip([Legs(-21j, -7, 7 - 1j), replace(BRACED, hip=-18j, wind=-5), BRACED],
             [replace(COVERED, far=Hand(8 + 7j, gear.shield, 24), lean=9),
              replace(COVERED, far=Hand(13 + 2j, gear.shield, -6), lean=20), COVERED])
BLOCK = Clip([replace(BRACED, hip=-4 - 17j, wind=-7 - 2j), replace(BRACED, hip=-3 - 18j, wind=-5), BRACED],
             tween((0, replace(COVERED, far=Hand(7 + 1j, gear.shield, -16), lean=0, face="shut", nod=12)),
                   (1, replace(COVERED, far=Hand(8 + 2j, gear.shield, -10), lean=5, face="shut")), (3, COVERED)))
FLUNG = Upper(Hand(-17 + 10j), Hand(16 - 3j, gear.shield, -30), 22, -1.3, face="shout")
PARRY = Clip([replace(BRACED, hip=3 - 19j, wind=-7 - 2j), replace(BRACED, hip=2 - 20j, wind=-4), BRACED],
             tween((0, FLUNG), (1, replace(FLUNG, far=Hand(14 - 8j, gear.shield, -48), lean=10)),
                   (3, replace(FLUNG, far=Hand(13 - 5j, gear.shield, -34), lean=10, face="fierce")), (5, COVERED)))


def shoot(posture: Posture, muzzle: Point) -> list[Upper]:
    """The first frame holds the muzzle where the bullet starts; the recoil is measured from there."""
    grip = muzzle - gear.MUZZLE - posture.hip - posture.bend(Upper(HILT, HILT)).neck
    frames = []
    for kick, aim, lean in ((0, 0, 0), (-1 - 2j, -30, -13), (-1 - 3j, -40, -11), (-2j, -24, -6), (-1j, -8, -2),
                            (1j, 6, 0), (-3 + 4j, 42, 2)):
        body = posture.bend(Upper(Hand(-13 + 11j + lean * .3j), HILT, lean, nod=lean * .8, face="fierce"))
        frames.append(replace(body, far=Hand(grip + kick * posture.room + (1 - posture.room) * abs(lean) * .4,
                                             gear.cannon, aim * posture.room ** .5)))
    return frames


RECOIL = [Legs(-22j, -8, 7, wind=-2), Legs(-2 - 21j, -8, 7, wind=-6 - 2j), Legs(-2 - 21j, -8, 7, wind=-4),
          Legs(-1 - 22j, -8, 7, wind=-1), Legs(-22j, -8, 7), Legs(-22j, -6 - 1j, 6)]


def reload() -> list[Upper]:
    """A round from her sash into each barrel, then a flick that snaps the gun shut."""
    gun = Hand(8 + 15j, gear.cannon, -38)
    fetch = Upper(Hand(-2 + 12j), gun, 7, -.6, 9)
    bring = Upper(Hand(8 + 9j, gear.cartridge, -30), gun, 8, .4, 9)
    seat = Upper(Hand(16 + 2j, gear.cartridge, 20), gun, 9, 1, 9)
    ram = Upper(Hand(14 + 6j), replace(gun, at=6 + 16j), 12, 1, 11, sink=1)
    rest = Hand(-6 + 14j)
    return [Upper(rest, Hand(8 + 13j, gear.cannon, 20), 4), *[fetch, bring, seat, ram] * 3,
            Upper(Hand(2 + 12j), Hand(11 + 5j, gear.cannon, -80), 2), Upper(rest, Hand(12 + 7j, gear.cannon, -20), 3),
            Upper(rest, Hand(11 + 9j, gear.cannon, 8), 4), Upper(rest, Hand(7 + 12j, gear.cannon, 45), 4)]


# Using an item is in halves: up to the moment that it takes effect, and after.
SWIG = Upper(Hand(11 - 4j, gear.gourd, 160), HILT, -13, 1, -24, "shut")
DRINK = Clip(
    tween((0, STAND), (3, replace(STAND, hip=1 - 23j)), (5, replace(STAND, hip=1 - 23j)), (7, replace(STAND, hip=-21j)),
          (9, STAND)),
    [Upper(Hand(2 + 12j, gear.gourd, -70), HILT, 6, 0, 7), Upper(Hand(9 + 4j, gear.gourd, -120), HILT, 2, .5),
     replace(SWIG, near=Hand(11 - 1j, gear.gourd, 190), lean=-6, nod=-10), SWIG, replace(SWIG, lean=-17, sink=1),
     replace(SWIG, lean=-15), Upper(Hand(11 + 3j, gear.gourd, -130), HILT, 2, .5, face="shut"),
     Upper(Hand(7 + 10j, gear.gourd, -80), HILT, 9, 0, 7, "shut"), Upper(Hand(1 + 13j, gear.gourd, -70), HILT, 6, -.5),
     Upper(Hand(-3 + 15j), HILT, 4)])

SEAL = Hand(8 + 2j)
ALOFT = Upper(Hand(-9 - 10j, gear.smoke_bomb, -110, -1), SEAL, -8, face="fierce")
DASHED = Upper(Hand(6 + 16j), Hand(-21 + 0j), 44, 1, 12, "fierce")
SMOKE = Clip(
    tween((0, STAND), (3, Legs(-1 - 23j, -6, 6 - 3j, 0, 20)), (4, Legs(-19j, -7, 8 - 1j, wind=-3 - 2j)),
          (5, Legs(-14j, -9, 8, wind=-7 - 5j)), (7, Legs(-15j, -9, 8, wind=-4 - 2j)), (9, Legs(-21j, -6, 6))),
    [Upper(Hand(12j, gear.smoke_bomb, 20), SEAL, 6, nod=7), Upper(Hand(-11 + 2j, gear.smoke_bomb, -160), SEAL, -2),
     ALOFT, replace(ALOFT, lean=-12), Upper(Hand(13 + 4j, gear.smoke_bomb, 20), Hand(-6 + 9j), 22, .6, face="fierce"),
     DASHED, replace(DASHED, near=Hand(1 + 16j), lean=46), replace(DASHED, near=Hand(2 + 15j), lean=38),
     Upper(Hand(15j), Hand(2 + 11j), 22, 0, 7), Upper(Hand(-3 + 15j), HILT, 9)])

COCKED = Upper(Hand(-14 - 3j, gear.thunder_bomb, -140, -1), Hand(14 + 1j), -16, -1.3, face="fierce")
LOOSED = Upper(Hand(16 - 1j), Hand(-18 + 9j), 28, 1, face="shout")
THROW = Clip(
    tween((0, STAND), (3, Legs(-4 - 21j, -6, 7 - 5j, 0, 10, 1)), (4, Legs(-20j, -6, 11 - 1j, 0, -15)),
          (5, Legs(4 - 18j, -7 - 1j, 11, 35, 0, -6 - 1j)), (7, Legs(4 - 19j, -7 - 1j, 11, 35, 0, -2)),
          (9, Legs(-22j, -5, 6 - 1j))),
    [Upper(Hand(2 + 11j, gear.thunder_bomb, -10), HILT, 6, 0, 7),
     Upper(Hand(-11 + 7j, gear.thunder_bomb, 170), Hand(11 + 5j), -5), COCKED, replace(COCKED, lean=-21),
     Upper(Hand(-4 - 12j, gear.thunder_bomb, -110, -1), Hand(6 + 9j), 6, 0, face="fierce"), LOOSED,
     replace(LOOSED, near=Hand(13 + 9j), lean=36), replace(LOOSED, near=Hand(7 + 14j), lean=32, face="fierce"),
     Upper(Hand(2 + 15j), Hand(-2 + 13j), 18, 0), Upper(Hand(-3 + 15j), HILT, 8)])

GESTURES = {"guard": GUARD, "block": BLOCK, "parry": PARRY, "reload": Clip([Legs(-22j, -6, 6)], reload()),
            "drink": DRINK, "smoke": SMOKE, "throw": THROW}
