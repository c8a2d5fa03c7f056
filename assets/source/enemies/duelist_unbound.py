"""The duelist without his outer robe and crown: bare-armed, in dark blue, under a mane of loose white hair."""
from enemies.duelist_dress import LAP
from enemies.duelist_look import Cloth, Duelist, Silk, tapered
from enemies.puppet import Limb
from enemies.shapes import Cell
from figures.rig import part
from pixels.canvas import Point, edge, shift

HEAD = """
    ..............
    ..............
    ..............
    .....wwEEw....
    ...vwwwEEEEw..
    ..vwwvwwwEEEw.
    .uvwvwwwvwCwEw
    .uvwvwwvwCCCw.
    .uvvwwv100C1w.
    uvuvwvwyE0CC..
    uvuvwxwyCCCCC.
    .uuvwxwyCCCy..
    .uuvuvwxyxxC..
    ..uu.vwxxyCC..
    ......w.......
    ......v......."""
BOWED_HEAD = """
    ...............
    ...............
    ...............
    ...............
    ......wwEEw....
    ....vwwwwEEEw..
    ...vwwvwwwwEEw.
    ..uvwvwwwwwwEEw
    .uvwvwwwvwwvwEw
    .uvvwwwvxyCvwvw
    uvuvwvwynCCCvww
    uvuvwxwyC00Cv.w
    .uuvwxwxyCCCC.w
    .uuvuvwxxyCyC.v
    ..uu.vw..xyC..v
    ......w........
    ......w........
    ......v........"""
TORSO = """
    ......tyCyu....
    ..1sttfyCCfuu..
    .1sstttfyCftu..
    .1ssttttffttu..
    ..1sstttftttu..
    ..1ssttfttttu..
    ..11ssfstttu...
    ...1ssfsttuu...
    ...11sssstt....
    ....hiiijjj....
    ....ghhiiji....
    ....hhiiiij....
    ...1sststtuu..."""
# The length of each lock, its width, and its direction at the root. The last lies on top.
LOCKS = ((27, 1.3, 104), (36, 1.7, 112), (24, .8, 150), (33, 1.5, 134), (38, 1.9, 122))


class DuelistUnbound(Duelist):
    head, bowed_head, torso = HEAD, BOWED_HEAD, TORSO
    silk, lining, border, ribbons, afterimage = "stu", "ghi", "e", "jik", "tv"
    lap = LAP.translate(str.maketrans("efDc", "stue"))
    strands = (*(Silk(complex(-3, -3 - (start - 100) / 9), length, start, 92 + index * 3, give=22 + index * 2, limit=80,
                      damping=.14, flutter=15 + index * 2, waves=1.1, phase=index * .23, on_head=True, links=12,
                      lift=.72 + (start - 100) / 110) for index, (length, _, start) in enumerate(LOCKS)),
               *Duelist.strands[-4:])

    def draw_hair(self, c: Cell, cloth: Cloth) -> None:
        for index, (chain, (_, width, _)) in enumerate(zip(cloth.hair, LOCKS)):
            lock, tones = tapered(c, chain, width), "uv" if index < 2 else "vw"
            c.fill(lock, tones[1])
            c.fill(edge(lock, 1, 1) & shift(lock, 1, 1), tones[0])
            c.fill(c.line(*(chain[2:-2] + width * (.5 + .8j))), tones[0])
        c.fill(c.line(*cloth.hair[-1][1:6]), "E")

    def draw_sleeve(self, c: Cell, arm: Limb, fall: Point) -> None:
        forearm = arm.tip - arm.bend
        part(c, c.capsule(arm.root, arm.bend, 2, 1.6) | c.capsule(arm.bend, arm.tip, 1.6, 1.2), "xyC")
        part(c, c.capsule(arm.bend + forearm * .45, arm.tip - forearm * .15, 1.7, 1.4), "hij")
        part(c, c.capsule(arm.root, arm.root + (arm.bend - arm.root) * .25, 2.3, 2.2), self.silk)
