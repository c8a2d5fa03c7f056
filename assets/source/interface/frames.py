"""Panels, slots, key caps and ornaments. Those that stretch are drawn by the game as nine slices."""
from pixels.atlas import Frame, centred
from pixels.canvas import Canvas
from pixels.noise import value

CORNER = "####### #...... #.###.. #.#.#.. #.###.. #...... #......"


def box(w: int, h: int, colours: str) -> Canvas:
    """Nested rectangles, outermost first, with the outer corners cut."""
    c = Canvas(w, h)
    c.rect(1, 0, w - 2, h, colours[0])
    c.rect(0, 1, w, h - 2, colours[0])
    for depth, colour in enumerate(colours[1:], 1):
        c.rect(depth, depth, w - 2 * depth, h - 2 * depth, colour)
    return c


def cornered(c: Canvas, grid: str, inset: int = 1) -> Canvas:
    mark = Canvas.typed(grid)
    for step_x, x in ((1, inset), (-1, c.w - inset - mark.w)):
        for step_y, y in ((1, inset), (-1, c.h - inset - mark.h)):
            c.blit(Canvas.of(mark.px[::step_y, ::step_x]), complex(x, y))
    return c


def from_corner(picture: Canvas) -> Frame:
    """A slice holds until its next key, so even an origin at the top left has to be given."""
    return Frame(picture, anchors={"origin": 0j})


def panel(rim: str, banner: str, corner: str) -> Canvas:
    """Its title bar lies within the top slice, which is 22 px deep."""
    c = box(48, 48, f"0{rim}02")
    c.rect(3, 3, 42, 17, banner[1])
    c.rect(3, 3, 42, 1, banner[2])
    c.rect(3, 18, 42, 2, banner[0])
    c.rect(2, 20, 44, 1, rim)
    c.rect(3, 21, 42, 1, "1")
    return cornered(c, CORNER.replace("#", corner))


def slot(colours: str, floor: str) -> Canvas:
    c = box(38, 38, colours)
    c.fill(c.oval(18.5 + 18.5j, 14.5, 14.5), floor)
    return c


def key_cap() -> Canvas:
    c = box(9, 13, "08")
    c.rect(1, 1, 7, 9, "D")
    c.rect(2, 1, 5, 1, "E")
    c.rect(1, 10, 7, 1, "A")
    return c


def brush_stroke(w: int, h: int) -> Canvas:
    """A swipe of ink that runs dry at both ends, for a name to stand on."""
    c = Canvas(w, h)
    reach = 1 - abs(c.x - w / 2) / (w / 2)
    bristles = value(c.x / 90, c.y / 1.3, 5) * .13 + value(c.x / 9, c.y / 1.1, 6) * .03
    rim = abs(c.y - h / 2 + (c.x - w / 2) / 70) / (h / 2 - 3) + value(c.x / 30, c.y / 30, 7) * .07
    c.fill((reach + bristles > .1 + rim ** 3 * .2) & (rim < 1), "1")
    c.fill((reach + bristles > .2 + rim ** 3 * .25) & (rim < .92), "0")
    return c


def frames() -> dict[str, list[Frame]]:
    stretched = {
        "panel": panel("o", "134", "q"), "panel_on_top": panel("q", "ghi", "l"),
        "speech": cornered(box(12, 12, "0p01"), "rrq r.. q.."),
        "plate": box(6, 6, "01"), "badge": box(6, 6, "0q1"), "key": key_cap(),
        "highlight": box(6, 6, "q5"), "well": box(8, 8, "41"), "well_lit": box(8, 8, "l5"),
        "slot": slot("413", "4"), "slot_empty": slot("311", "1"), "slot_selected": slot("l45", "6"),
    }
    flourish = "........#. ######.#.# ........#."
    ornaments = {
        "flourish": Canvas.typed(flourish.replace("#", "7")),
        "flourish_on_top": Canvas.typed(flourish.replace("#", "r")),
        "diamond": Canvas.typed("...q... ..qlq.. .qlmlq. ..qlq.. ...q..."),
        "speech_tail": Canvas.typed("p0111110p 0p01110p0 .0p010p0. ..0p0p0.. ...0p0... ....0...."),
        "brush_stroke": brush_stroke(340, 54),
    }
    pointer = Canvas.typed("l... ll.. lml. lmml lmq. lq.. q...")
    return {
        **{name: [from_corner(picture)] for name, picture in stretched.items()},
        **{name: [centred(picture)] for name, picture in ornaments.items()},
        "pointer": [Frame(pointer, time, {"origin": 3j - nudge})
                    for nudge, time in ((0, 300), (1, 90), (2, 200), (1, 90))],
        "cursor": [centred(cornered(Canvas(size, size), "EEEEm Emmm. Em... Em... m....", 0), time)
                   for size, time in ((42, 450), (44, 300))],
    }
