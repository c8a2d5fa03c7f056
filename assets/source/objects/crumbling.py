"""Floors that give way: planks, or slabs, a tile at a time. A sturdy one is whole and bound with metal."""
from effects.shapes import billow, flipbook
from objects.shatter import draw_piece, shatter
from pixels.atlas import Frame
from pixels.canvas import TILE, Canvas, Point
from scenery.brush import recoloured

FALL_FRAMES = 12
# Each tile's first row is its outline, which lies above the edge that she walks on.
PLANKS = ("""
    .0000000..00000.
    0DCCDCCr00CDCCr0
    0BByByx0.0CByyx0
    0yxoxxp00Byxnxp0
    0xpnnpo0.0xpnpo0
    .0oo0oo0..0po0o0
    000000000.000000
    xyyxpCr0.0Cyxxyx
    pxpnpppx00xpppop
    oponnop0.0poonno
    nonn0no000onn0nn
    0000.0rq0.000.00
    .....0qp0.......
    ......0r0.......
    ......0q0.......
    .......0........""", """
    .0000.000000000.
    0CDCr0CDCCffCCr0
    0ByB0CByBfeeByx0
    0yxx00yxnxdexxp0
    0xpo0.0pnnpdpno0
    .0o0..0oo0ocoo0.
    0000000000000000
    yxxCrCxyx0.0Cyxx
    pppqCqppp0..0xpp
    onoCrqono00.0pno
    nn0rqp0nnox00o0n
    00.0r0.00opx00.0
    ...0q0...0op0...
    ....0r0...0o0...
    ....0q0....0....
    .....0..........""", """
    .0000000000..00.
    0CffDCCDCCr00Dr0
    0feeByBnBy0.0Bx0
    0edxxyxnnxx00yp0
    0dcpnppopo0.0po0
    .0c00oo0o0...00.
    0000000000000000
    xyxC0.0Cyxxyxfex
    popp0..0xpnppedp
    onox0.0xponnodco
    n0nop00oo0nn0cnn
    0.0opx000.000d00
    ...0op0.....0c0.
    ....0o0......0..
    .....0..........""")
STURDY_PLANKS = tuple(f"""
    0000000000000000
    CDCCrCCnCCDCCCrn
    rrqrrqqnrqrrqrqn
    qqqpqqpnqqqqpqpn
    ppoppponppppopon
    nnnnnnnnnnnnnnnn
    {top}
    {upper}
    {middle}
    {lower}
    {under}
    0000000000000000""" for top, upper, middle, lower, under in (
    ("qqrqq0vvut0qrqqq", "pqppp0uwts0ppqpp", "ppopp0utts0poppp", "opooo0uwts0oooop", "nnnnn0tsss0nnnnn"),
    ("qrqqqqnrqqqqrqqq", "ppqppppnqpppppqp", "pppoppnqpppopppp", "ooooopponoooopoo", "nnnnnnnnnnnnnnnn"),
    ("qqqrqqqqqrqqqqrq", "pqppppqpppvtpppp", "ppppoppppptspopp", "oopoooooopoooooo", "nnnnnnnnnnnnnnnn")))
SLABS = ("""
    .00000000.00000.
    0wwwwwwwv0wwwwv0
    0wvvvvvu0wvvvvu0
    0vvuuvut0vvuuut0
    0vuuuutt0uuutut0
    0uututt0vu0uttt0
    0utttt00utt0tt0.
    .0tts0vuttts0u0.
    .0t00vuttts0utt0
    0v0uutttts00tts0
    0ut0tttts0.0ts0.
    .0ts0ttss0.0ss0.
    .0ss00ss00..00..
    ..00..0s0.......
    .......0........""", """
    .00000.00000000.
    0wwwwv0wwwwwwwv0
    0wvvvut0wvvvvvu0
    0vvuuut0vuvvuut0
    0vutuutt0uuutut0
    0uuuttts0ututtt0
    .00utts0v00ttts0
    0vu0000vuut00ts0
    0uuttt0uttttu00.
    0utttts0tttts0..
    .0ttts0.0ttss0..
    .0tss0..0sss0...
    ..0s0....0s00...
    ...0......0.....""", """
    .0000000000.000.
    0wwwwwwwwwv0wwv0
    0wvvvsvvvu0wvvu0
    0vvuvusvut0vuut0
    0vuuuusuttt0utt0
    0uutusuuttts0tt0
    0uttt00ttts0u00.
    0ttt0vu0000uutt0
    .000vuuttt0uttt0
    ..0uutttts0ttts0
    ..0ttttts00tss0.
    ...0tsss0.0ss0..
    ....0ss0...00...
    .....00.........""")
STURDY_SLABS = tuple(f"""
    0000000000000000
    wwwwwwwwwwwwwwvs
    wvvvvvvvvvvvvvus
    {a}
    {b}
    {c}
    {d}
    {e}
    utttttttttttttts
    tttttttsttttttss
    ssssssssssssssss
    0000000000000000""" for a, b, c, d, e in (
    ("vvuvvuuvvvuuvuts", "vuuuuuuuuuuuuuts", "lr0uutuuuuutu0ll", "qp0uuuuutuuuu0rq", "00tutuutuuttut00"),
    ("vuvvvusvuvvuvuts", "vuuuuuusuuuuuuts", "lr0utuusvuuuu0ll", "qp0uuusvuutuu0rq", "00ttuustututtt00"),
    ("vvvuvvuvvuuvvuts", "vuuuuuuuuuuuuuts", "lr0uuuutuuuuu0ll", "qp0utuuuuutuu0rq", "00tuuttuututut00")))
STYLES = {"planks": PLANKS, "planks_sturdy": STURDY_PLANKS, "slabs": SLABS, "slabs_sturdy": STURDY_SLABS}


def pieces_of(tile: Canvas, size: Point, seed: int) -> list[Frame]:
    """The tile comes apart and its pieces tumble. The game adds the drop that they all share."""
    pieces = shatter(recoloured(tile, "0", "."), size, seed)
    corner = 16 + 12j
    frames = []
    for index in range(FALL_FRAMES):
        c, t = Canvas(48, 64), (index + .5) / FALL_FRAMES
        for piece in pieces:
            drift = complex((piece.centre.real - TILE / 2) * .9, piece.centre.imag * 1.2 + piece.luck * 16 - 8)
            draw_piece(c, piece, corner + piece.centre + drift * t, (piece.luck - .5) * 520 * t, min(1, 3.6 - 3.4 * t))
        frames.append(Frame(c, 50, {"origin": corner + 1j}))
    return frames


def trickle(c: Canvas, at: Point, t: float) -> None:
    """Grit that runs out from under a floor."""
    for index, (x, delay) in enumerate(((0, 0), (-2, .15), (1, .3), (3, .1), (-1, .45))):
        age = (t - delay) / .55
        if 0 <= age < 1:
            head = at + x + 22j * age * age
            c.fill(c.line(head - 3j * age, head), "DCB"[index % 3])


def puff(c: Canvas, at: Point, t: float) -> None:
    billow(c, [(at + place * (.4 + t), radius * (.7 + .6 * t)) for place, radius in ((-4 - 2j, 3), (4 - 4j, 3.6))],
           "ACD", t)


def animations() -> dict[str, list[Frame]]:
    tags = {"trickle": flipbook(trickle, 10, 40, 24), "puff": flipbook(puff, 7, 50, 16)}
    for name, grids in STYLES.items():
        tiles = [Canvas.typed(grid) for grid in grids]
        size = 9 + 5j if name.startswith("planks") else 7.5 + 7j
        tags[name] = [Frame(tile, anchors={"origin": 1j}) for tile in tiles]
        tags[f"{name}_pieces"] = [frame for seed, tile in enumerate(tiles) for frame in pieces_of(tile, size, seed)]
    return tags
