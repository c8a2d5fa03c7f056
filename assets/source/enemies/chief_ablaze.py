"""The chief in his fury: red-faced, with saltpetre fire on his cape, plumes and blade until he is beaten."""
from collections.abc import Sequence

from enemies.chief_armour import FACES, HEAD
from enemies.chief_look import BAREHEADED, SPENT, Chief, recoloured
from enemies.pose import Pose
from enemies.saltpetre import Tongue, draw_fire
from enemies.shapes import Cell
from enemies.strands import Chain
from pixels.canvas import Mask, Point


def flushed(grid: str) -> str:
    return recoloured(grid, "xyC", "ijk")


class ChiefAblaze(Chief):
    head = flushed(HEAD)
    faces = {name: (flushed(patch), at) for name, (patch, at) in FACES.items()}
    cape, steel = "ghhi", "YZEE"

    def draw_hem(self, c: Cell, fold: Mask, outer: Chain, inner: Chain) -> None:
        """It has burnt to rags."""
        tear: list[Point] = [outer[-1], (outer[-4] + inner[-4]) / 2, inner[-1]]
        c.fill(c.capsule(tear[0], tear[1], 2.4, 1.6) & fold | c.capsule(tear[2], tear[1], 2.4, 1.6) & fold, "n")
        c.fill(c.polygon(tear) & ~c.line(*outer), ".")
        c.fill(c.capsule(outer[-1], inner[-1], 2, 2) & ~c.capsule(outer[-3], outer[-1], 1.5, .6), ".")

    def draw_back(self, c: Cell, pose: Pose, chains: Sequence[Chain], flicker: float) -> None:
        heat = 1 - pose.limp / SPENT
        if heat < .15:
            super().draw_back(c, pose, chains, flicker)
            return
        drift, held = max(-11, -3 - pose.speed.real * 2), self.arms(pose)[2]

        def row(bases: Sequence[Point], height: float, width: float) -> list[Tongue]:
            return [Tongue(base, height * heat * (1 - index % 2 * .25), width * heat ** .5, flicker + index * .37,
                           drift * height / 16 * heat) for index, base in enumerate(bases)]

        draw_fire(c, row(list(chains[2][2::2]), 28, 5.5) + row(held.all(35, 43, 50, 56 - 5j), 19, 4.4))
        super().draw_back(c, pose, chains, flicker)
        draw_fire(c, row([chains[2][-1], chains[4][-2]], 15, 3.6))
        if pose.holding != BAREHEADED:
            draw_fire(c, row([plume[-1] for plume in chains[:2]], 9, 2.4))
