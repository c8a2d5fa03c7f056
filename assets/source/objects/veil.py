"""The hairline crack that gives away a wall which hides a secret."""
from pixels.atlas import Frame
from pixels.canvas import TILE, Canvas, shift

# Each starts and ends at the same column, so that they join up in any order. A second line is a branch.
CRACKS = (((8, 10 + 4j, 7 + 8j, 9 + 12j, 8 + 15j), (10 + 4j, 13 + 6j, 14 + 9j)),
          ((8, 6 + 3j, 7 + 7j, 11 + 11j, 8 + 15j), (7 + 7j, 4 + 10j)),
          ((8, 9 + 3j, 12 + 6j, 9 + 10j, 8 + 15j), (9 + 10j, 12 + 13j)))


def animations() -> dict[str, list[Frame]]:
    frames = []
    for trunk, branch in CRACKS:
        c = Canvas(TILE, TILE)
        crack = c.line(*trunk)
        c.fill(shift(crack, 1, 0) & (c.y % 7 != 5), "7")  # its lit lip, or it would pass for one more joint
        c.fill(crack | c.line(*branch), "0")
        frames.append(Frame(c, anchors={"origin": 8 + 8j}))
    return {"crack": frames}
