"""What the lessons' icons share: a state is a round token with her pose on it, and gold marks the active one."""
from pixels.canvas import Point, edge, grow
from scenery.brush import form
from scenery.carving import curve
from story.sketch import Sketch

HAT = "...rm... .qqrrmm. pqqqrrrr ..nCC... ...CC..."
# Where her hat goes, her body and limbs as brush strokes, and what she holds.
POSES = {
    "stand": (-4 - 9j, "0,-3,1.5 0,2,1.7 | -1,2,1 -2,7,.6 | 1,2,1 2,7,.6 | -2,-2,.6 -3,1,.5 | 2,-2,.6 3,1,.5", ""),
    "run": (-2 - 8j, "1,-2,1.5 -1,2,1.5 | -1,2,1 -3,5,.7! -7,4,.6 | 0,2,1 3,3,.8! 3,7,.6 | 1,-1,.6 4,0,.6! 6,-2,.5",
            ""),
    "jump": (-4 - 9j, "0,-3,1.5 0,0,1.6 | 0,1,1 3,0,.8! 2,3,.6 | 0,1,1 -3,4,.6 | 1,-3,.6 6,-4,.5 | -1,-2,.6 -5,-1,.5",
             "-2,7,.5 -2,8,.5 | 1,6,.5 1,8,.5 | 4,6,.5 4,7,.5"),
    "squat": (-3 - 4j, "0,2,1.6 -2,4,1.8 | -1,4,1 3,4,.9! 2,7,.6 | -2,5,1 -4,7,.6", ""),
    "slash": (-6 - 8j, "-2,-2,1.5 -2,2,1.6 | -2,2,1 -6,6,.6 | -1,2,1 2,3,.8! 2,7,.6 | -1,-1,.7 2,-1,.6",
              "3,-2,.8 7,-6,.5"),
    "shoot": (-6 - 9j, "-2,-3,1.5 -2,2,1.6 | -2,2,1 -4,7,.6 | -1,2,1 1,7,.6 | -1,-2,.7 2,-2,.6",
              "3,-1,.5 3,-2,.5! 6,-2,.5 | 8,-2,.5 9,-2,.5"),
}


def draw_pose(c: Sketch, at: Point, pose: str, active: bool) -> None:
    hat, body, gear = POSES[pose]
    c.fill(c.brush(body, at), "E" if active else "v")
    c.put(HAT, at + hat)
    c.put("j.jjjj .jj...", at + hat - 1 + 5j)
    if gear:
        c.fill(c.brush(gear, at), "m")


def token(c: Sketch, at: Point, pose: str, active: bool = False) -> None:
    form(c, c.disc(at, 13.4), "klm" if active else "tuv", "0", 1)
    face = c.piece(c.disc(at, 11.3), "h" if active else "s")
    c.fill(edge(face, -1, -1), "g" if active else "1")
    draw_pose(c, at, pose, active)


def arrow(c: Sketch, *points: Point, tones: str = "lm") -> None:
    """From the first point to the last, bent towards those between."""
    line = curve(*points)
    tip, along = line[-1], (points[-1] - points[-2]) / abs(points[-1] - points[-2])
    mask = c.polygon([tip, tip - along * (5 + 4j), tip - along * (5 - 4j)])
    for a, b in zip(line, line[1:]):
        mask |= c.capsule(a, b, 1.1, 1.1) & ~c.disc(tip, 3)
    c.fill(grow(mask), "0")
    c.fill(mask, tones[0])
    c.fill(edge(mask, 0, -1), tones[1])
