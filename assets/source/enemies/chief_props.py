"""What shares the chief's scenes: his camp stool, the trail of his glaive, and dust."""
from enemies.props import Props, Stage, draw_gust, draw_whirl
from enemies.shapes import Cell
from figures.rig import finish, part
from pixels.canvas import Point, heading

ACCENT = 20  # the frame of `entrance` in which the glaive strikes the floor
LANDING = 19  # the frame of `death` in which his knee does
# The ends of each stick of the stool, its colours, and where it flies when the stool bursts.
STICKS = ((-13 - 1j, 9 - 15j, "pqr", -48 - 46j), (9 - 1j, -13 - 15j, "pqr", -66 - 30j),
          (-15 - 16j, 11 - 16j, "hij", -58 - 66j))


def draw_stool(c: Cell, floor: Point, burst: float = 0) -> None:
    """`burst` runs from 0, when it is whole, to 1, when its last splinter has gone."""
    stool = Cell(c.w, c.h)
    for start, end, tones, flight in STICKS:
        middle = floor + (start + end) / 2 + flight * burst + 44j * burst ** 2
        half = (end - start) / 2 * heading(flight.real * burst * 7) * (1 - burst) ** .8
        part(stool, stool.capsule(middle - half, middle + half, 1.6 - burst, 1.6 - burst), tones)
        for tip in (middle - half, middle + half):
            stool.fill(stool.disc(tip, 1.6 - burst), "l")
    c.blit(finish(stool))


def entrance(stage: Stage) -> None:
    """The shock of the glaive's butt bursts the stool, so none is left when the fight starts."""
    since = stage.index - ACCENT
    if 9 <= stage.index <= 16:
        draw_whirl(stage.behind, stage.held(-stage.held.pose.slide), 47, 15, stage.held.pose.aim, 130)
    if 0 <= since < 6:
        draw_stool(stage.front, stage.feet, (since + 2) / 8)
    butt = stage.feet + 25
    if since >= 0:
        draw_gust(stage.behind, butt, since / 8, 60)
    if 0 <= since < 2:
        for degrees, length in ((-168, 30), (-140, 20), (-115, 26), (-65, 26), (-40, 20), (-12, 30)):
            way = heading(degrees) * length
            ray = stage.front.capsule(butt + way * (.15 + since * .6), butt + way * (1 + since * .3), 1.7 - since, .4)
            stage.front.fill(ray, "Em"[since])


def death(stage: Stage) -> None:
    if stage.index >= LANDING:
        draw_gust(stage.behind, stage.feet - 6, (stage.index - LANDING) / 7, 48)


PROPS: Props = {"entrance": entrance, "death": death}
