"""The chief: a warlord in gilded lamellar, known by his two pheasant plumes. In his fury he and his glaive burn."""
from collections.abc import Sequence

import numpy as np

from enemies.missiles import POT, draw_knife
from enemies.pose import Pose
from enemies.puppet import Held, Limb, Puppet
from enemies.shapes import Cell, flame, unit
from enemies.strands import Chain, Strand
from figures.rig import part
from pixels.canvas import Mask, Point, edge, grow, heading
from pixels.palette import DARKER, table

HEAD = """
    ..........jj.......
    .........ijjj......
    .........hiij......
    ........q.hr..l....
    ......pqrrllr.l....
    .l...pqrrllmmrr....
    .rl.opqqrrlmlrl....
    .qrlopqqqrrllijl...
    .pqrlopppqqrlhil...
    ..pqrlqqrrrrllrllm.
    ..opqrl000nnnn00r..
    .s1opqrox00xx00x...
    .stsopqxyEE00E0y...
    s1tts1pxxyyyxyxx...
    stts1s1xxxyxyCyy...
    s1stt1tux11111111..
    qqrs11tuv1vxxxv11..
    ..qqr1tuv1vwvwv1...
    ......tuvuvwwvu1...
    ......1tuvuvwvu....
    .......1tuvwvu1....
    ........1uvvu1.....
    ........1tuv1......
    .........1u1.......
    ..........1........"""
TORSO = """
    .......ghhiiiihh.........
    ....ghhhiijjjiiiih.......
    ..pqghhhiiiijjiihhrl.....
    .pqs1gghhhiiiiihhtuurl...
    .ps1ts1gghhhhhhgtu1tuul..
    pq1st1st1tu1tu1tu1tu1uvl.
    ps1st1st1tu1tqrllrtu1uur.
    p11111111111qrlmmlr1111r.
    pst1st1st1tpqruvwvlr1uvr.
    pst1st1st1tpqtuvwwlr1tur.
    p1111111111pqttuvvrq111q.
    .p1st1st1tuopqttuqrp1uq..
    .p1st1st1st1opqqqqp1tuq..
    .op11111111111oppo111q...
    ..pst1st1st1tu1tu1tu1q...
    ..pst1st1st1st1tu1tuq....
    ...p1111111111111111q....
    ...bbccccddddlrddrled....
    ...bbcccdddddqlmmlqde....
    ...opqqqrrrrq0llll0qr....
    ...nopppqqqqqrl00lrqq....
    ...bbbccccdddqE00Eqdc....
    ....abbbccccccqrrqcb....."""
PAULDRON = """
    l............
    rl..qrrll....
    qrlqstuvurl..
    .qqsttuvwvul.
    .p1sttuuvuur.
    opqqrrrlllrll
    op1st1tu1tu1q
    p1ss1st1tu1ur
    opqqqrrrrllrl
    n1st1tu1tu1uq
    1st1st1tu1tu1
    pqqqrrrrrllrl
    .ghhiiiiiiji."""
LAMELLAE = "st1tu1 st1tu1 111111 1tu1uv 1st1tu 111111"
#              0123456789ABCDE abcdef ghij klm nopqr stuvw xy
ASHES = table("0123456789ABCuv abcdef g1n2 34t nopqr stuvw xy")


def recoloured(grid: str, old: str, new: str) -> str:
    return grid.translate(str.maketrans(old, new))


class Chief(Puppet):
    size = 256 + 176j
    feet = 128 + 160j
    head, chin, torso = HEAD, 8 + 16j, TORSO
    faces = {"shout": ("EEEE ghgg ghhg uEEu", 10 + 16j), "hurt": ("x00yy00 ....... ....... ....... ...EEE.", 8 + 12j),
             "dead": ("yxxyyxx", 8 + 12j)}
    pauldron, lamellae, greaves = PAULDRON, LAMELLAE, "stu"
    sleeve, cuff, trousers, boots, skirt, trim = "bcd", "pqr", "bcd", "123", "ghi", "l"
    hem, bulk, leg_bone, arm_bone, shoulders = 17., 1.8, 15.8, 12., 8.5
    cape, plume, steel, shaft = "ghij", "rlmo", "tuvE", "hij"
    glint = 48 - 2j
    strands = (Strand(3 - 12j, 60, 292, 150, give=17, limit=48, damping=.11, flutter=10, on_head=True, links=15),
               Strand(-1 - 12j, 62, 266, 125, give=20, limit=52, damping=.12, flutter=12, phase=.2, on_head=True,
                      links=15),
               *(Strand(complex(-9 + 3 * rib, 2), 50 - rib - rib % 2 * 2, 126 - 9 * rib, 108 - 5 * rib,
                        give=24 - 2 * rib, limit=80 - 6 * rib, flutter=18 - 2 * rib, waves=1.2, phase=.11 * rib)
                 for rib in range(5)))

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        cloth = Cell(c.w, c.h)
        self.draw_cape(cloth, chains[2:])
        for chain in chains[:2]:
            self.draw_plume(cloth, chain)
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

    def draw_plume(self, c: Cell, chain: Chain) -> None:
        """A barred feather, widest two thirds of the way along."""
        shade, base, light, bar = tuple(self.plume)
        along = np.linspace(0, 1, len(chain))
        widths = .6 + .95 * np.sin(np.pi * along ** 1.3)
        vane = np.logical_or.reduce([c.capsule(chain[i], chain[i + 1], widths[i], widths[i + 1])
                                     for i in range(len(chain) - 1)]) | c.line(*chain)
        c.remap(grow(vane), DARKER)
        c.fill(vane, shade)
        c.fill(edge(vane, 0, -1), base)
        for before, at in zip(chain[1:], chain[2:-2]):
            across = unit(at - before) * (.6 + 2j)
            c.fill(c.capsule(at - across, at + across, .7, .7) & vane, bar)
        c.fill(c.line(*chain[-3:]), light)

    def draw_leg(self, c: Cell, leg: Limb, toe: float, far: bool) -> None:
        super().draw_leg(c, leg, toe, far)
        shin, sole = leg.tip - leg.bend, heading(toe)
        front = unit(shin) * -1j
        part(c, c.capsule(leg.bend + shin * .3 + front, leg.tip - shin * .08 + front * .6, 3.6, 2.4), self.greaves, far)
        for share, half in ((.3, 3.6), (.9, 2.6)):
            at = leg.bend + shin * share + front * .7
            c.fill(c.line(at - front * half, at + front * half), "q" if far else "r")
        part(c, c.disc(leg.bend + front * 2 + shin * .08, 3.2), "qrl", far)
        c.fill(c.line(leg.tip + sole * (5 + 2j), leg.tip + sole * (8 + 2j), leg.tip + sole * 8), "q" if far else "r")

    def draw_skirt(self, c: Cell, pose: Pose) -> None:
        for fall, corners in self.panels(pose):
            plate = c.polygon(corners)
            c.remap(grow(plate), DARKER)
            c.fill(c.capsule(corners[2] + fall, corners[3] + fall, 1.6, 1.6), self.skirt[2])
            c.weave(plate, self.lamellae, corners[0], fall)
            c.fill(c.line(corners[1], corners[2]) | c.line(corners[3], corners[0]), "q")
            c.fill(c.line(corners[2] - fall, corners[3] - fall), "q")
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
        for share, half in ((.2, 3), (.72, 2.4)):
            at, across = arm.bend + forearm * share, unit(forearm) * 1j * half
            c.fill(c.line(at - across, at + across), "q" if far else "l")
        raised = np.degrees(np.angle((arm.bend - arm.root) * -1j * heading(-pose.lean)))
        plate = Cell(c.w, c.h)
        grid = recoloured(self.pauldron, "lrqwvu", "qqputs") if far else self.pauldron
        plate.stamp(grid, 6 + 6j, arm.root, pose.lean * .7 + np.clip(raised, -70, 70) * .2)
        c.remap(grow(plate.solid), DARKER)
        c.blit(plate)

    def draw_weapon(self, c: Cell, held: Held, flicker: float) -> None:
        back, flat, bevel, keen = tuple(Chief.steel if held.pose.face == "dead" else self.steel)
        part(c, c.capsule(held(-30), held(28), 1.2, 1.2), self.shaft)
        c.fill(c.polygon(held.all(-30 - 1.5j, -30 + 1.5j, -35)), "r")
        for ring in (-29, -14, 16):
            c.fill(c.capsule(held(ring), held(ring + 1), 1.5, 1.5), "r")
        cutting_edge = (30 + 2j, 35 + 4.4j, 42 + 5.4j, 49 + 4j, 54 + .5j, 57 - 4j, 58 - 9j)
        spine = (53 - 5j, 48 - 3j, 43 - 3j, 43 - 8j, 39 - 5j, 37 - 2.6j, 30 - 2j)
        c.fill(c.polygon(held.all(*cutting_edge, *spine)), flat)
        c.fill(c.polygon(held.all(*cutting_edge, 54 - 3j, 49 + 1j, 42 + 2.6j, 34 + 2j)), bevel)
        c.fill(c.line(*held.all(*spine)), back)
        c.fill(c.line(*held.all(*cutting_edge)), keen)
        c.fill(c.line(*held.all(31, 35 + .6j, 38 - .6j, 42 + .4j)), "l")
        knot = held(24)
        part(c, c.capsule(knot, knot + unit(1j - .35 - held.pose.speed * .3) * 7, 1, 2), "hij")
        part(c, c.polygon(held.all(24 - 1.5j, 28 - 3j, 32 - 4j, 30, 32 + 4j, 28 + 3j, 24 + 1.5j)), "qrm")

    def draw_carried(self, c: Cell, pose: Pose, near: Limb, far: Limb, flicker: float) -> None:
        if pose.holding == "pot":
            flame(c, near.tip + 5 - 13j, 15, 4, flicker, -2)
            c.stamp(POT, 1 + 11j, near.tip)
        if pose.holding.startswith("knives"):
            for index in range(int(pose.holding[-1])):
                direction = heading(pose.off_aim + (0, -38, 38)[index])
                draw_knife(c, near.tip + direction * 8, direction)


class ChiefAblaze(Chief):
    """Red-faced, with his plates scorched to bronze, a cape of fire and a burning blade."""
    head = recoloured(HEAD, "xyCE", "ijkm")
    faces = {name: (recoloured(patch, "xy", "ij"), at) for name, (patch, at) in Chief.faces.items()}
    torso = recoloured(TORSO, "1stuvwbcdeghij", "nopqlmghijnghi")
    pauldron, lamellae = recoloured(PAULDRON, "1stuvw", "nopqrl"), "opnpqn opnpqn nikjnn npqnqr nopnpq innnnh"
    sleeve, trousers, skirt, skin, greaves = "ghi", "ghh", "hij", "hij", "opq"
    cape, plume, steel, shaft = "jklm", "lmDj", "jkmE", "1st"

    def draw_hem(self, c: Cell, fold: Mask, outer: Chain, inner: Chain) -> None:
        tear: list[Point] = [outer[-1], (outer[-4] + inner[-4]) / 2, inner[-1]]
        c.fill(c.capsule(tear[0], tear[1], 3, 2) & fold | c.capsule(tear[2], tear[1], 3, 2) & fold, "i")
        c.fill(c.polygon(tear) & ~c.line(*outer), ".")

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        """Fire has no outline, and goes out when he dies."""
        cloth = Cell(c.w, c.h)
        super().draw_back(cloth, pose, chains, flicker)
        if pose.face == "dead":
            cloth.remap(cloth.solid, ASHES)
        else:
            drift, held = -3 - pose.speed.real * 2, self.arms(pose)[2]
            for index, link in enumerate((2, 4, 6, 8, 10)):
                flame(c, chains[2][link], 19 - index, 4, flicker + index * .37, drift * 1.6)
            for index, along in enumerate((34, 41, 48, 55 - 4j)):
                flame(c, held(along), 14, 3.6, flicker + index * .29, drift)
        c.blit(cloth)
        if pose.face != "dead":
            for index, plume in enumerate(chains[:2]):
                flame(c, plume[-1], 8, 2, flicker + index * .5, -2)
