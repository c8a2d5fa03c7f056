"""The things in the yard that she can break."""
import numpy as np

from effects.shapes import billow, burst, sparks, star
from objects.shatter import draw_piece, shatter
from pixels.atlas import Frame
from pixels.canvas import Canvas, Point
from scenery.brush import recoloured

WIDTH, HEIGHT = 97, 140
FOOT = complex(WIDTH // 2, HEIGHT - 1)
HUNG = complex(WIDTH // 2, 70)  # the lantern's centre
BREAK_FRAMES = 12

POST = Canvas.typed("""
    ...r.m.r.q...
    ..qrmrmrrqp..
    ...rmrrrqp...
    ....jiihh....
    ...rmrrqqp...
    ..rmmrrrqqp..
    .qrmrrqrqqpo.
    .rmrrrqrqpqo.
    .rmrqrrrqpqo.
    .rmrqrrqqqpo.
    .jjjiiiihhhg.
    .iiihhhhhggih
    .qrqqqqppppoi
    .rmrrDDDqqpoh
    .rmrDjjiCqpo.
    .rrrDjDiCpqo.
    .rmrDiiiCpqo.
    .rmrrCCCqqpo.
    .rmqrrqrqqpo.
    .rrqrrqrqpqo.
    .jjjiiiihhhg.
    .iiihhhhhggg.
    .qrqqqqppppo.
    .rmrrqrrqqpo.
    rmrqrrqrqpqpo
    r.rq.rqq.pq.o
    ..q..onn..p..
    .....qpo.....
    .....qpo.....
    .....ppo.....
    .....qpo.....
    .....qpo.....
    ...vvuuutt...
    ..vuuuuttts..
    ..uuttttsss..""")
POST_REMAINS = Canvas.typed("""
    ...........r...........
    ...........rq..........
    ...........qrq.........
    ...........qpo.........
    ...........qpo.........
    .........vvuuutt..mr...
    ..mrr...vuuuuttts.rjrq.
    rrqjiqr.uuttttsssqqiqpr""")
ARMOUR = Canvas.typed("""
    .........jj........
    ........jjiih......
    .........lq.hh.....
    .......vwvuut.h....
    ......vwEvuuts.....
    .....vwwvvuutts....
    .....vwvvuuutts....
    ....mllllrrqqqpp...
    ....ut0000000ts....
    ....ut0qrrqp0ts....
    ...vut.rrqqp.tts...
    ..vvujjjiiihhgtts..
    .vwwvuvvuuuttuuuts.
    vwEwvuwvvuuutuvutts
    vwvvutvvlllqtsuutts
    llrrqtvlmEmrqsqqqpp
    vvuutsulmmlrpsuttss
    utts.svllrrqps.tss.
    .....suuqqppts.....
    ....vwuvvtuustt....
    ....tttttssssss....
    ....wuvvuuutuss....
    ....tttttssssss....
    ....jjiilmqhhhg....
    ....ihhhqqpgggg....
    ...vwuvvtuustuts...
    ...vvtvutuusttts...
    ...ttttttsssssss...
    ..vwuvvuvutuusuts..
    ..vvtvutuusutstts..
    ..llrrrrqqqqqpppo..
    .......onnnn.......
    .......qppon.......
    .......vuuts.......
    .......qppon.......
    .......qppon.......
    ....vvvuuuuttts....
    ...vuuuuuttttsss...
    ...uuttttttsssss...""")
ARMOUR_REMAINS = Canvas.typed("""
    ...............r.................
    ...............rq.r..............
    ...............qrqq.......jih....
    ...............vuuts.....vwut.h..
    ...............qppon....vwvuts...
    ...............qppon...vwvvutts..
    ..vwv.......vvvuuuuttts.wvuutts..
    .vwvuut.lm.vuuuuuttttssmllrrqqpp.
    llrrqqp.qp.uuttttttsssss.ut...ts.""")
VASE = Canvas.typed("""
    ...mmllllrqp...
    ....rqqqppo....
    .....fedcc.....
    .....feedc.....
    ..lr.Dfedc.qp..
    .l..rfeedcq..p.
    .r...feedc...p.
    ..r.mllrrqp.p..
    ...fffeeeddc...
    ..fDDffeeeddc..
    .fDEDffeeeeddc.
    .fDDffeDeeeddc.
    ffffeeDEDeeddcc
    efffeDElEDeddcc
    efffeeDEDedCdcc
    effeeeDpDeCDCcc
    eefDeeepeepCdcc
    .eDEDppeepddcc.
    .eeDeeeppdddcc.
    ..eeeeeepddcc..
    ...eeeedddcc...
    ...mllrrrqqp...
    ....edddccb....
    ...llrrrqqpp...
    ..ppooooonnnn..
    ..po...o...nn..""")
VASE_REMAINS = Canvas.typed("""
    ..........f................
    ..........fe...d...........
    ..........edb.dcb..........
    ..fD.....llrrrqqpp.....lr..
    .fDEe...ppooooonnnn.fe.edq.
    eeeddc..po...o...nn.edc.ddc""")
LANTERN = Canvas.typed("""
    ....qrrqp....
    ...nooooon...
    ..CDDEEDDCB..
    .CDDjjjjiDCB.
    .DDjjDEDiiCB.
    CDjjEEEEDiiCB
    CDjDEjjiDDiCB
    CDjEEjjiDDiCB
    CDjDEiiiDCiCB
    CDiiDDDDCihBB
    .CDiiDDCihBB.
    .BCDiiihhBBy.
    ..BCCCCBBBy..
    ...nooooon...
    ....qrrqp....
    ......j......
    .....jih.....
    .....i.h.....""")
LANTERN_REMAINS = Canvas.typed("....qrrqp.... ...nooooon... ..CDDCDBCCB.. ..CD..j..B... ..C..........")


def placed(sprite: Canvas, corner: Point) -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    c.blit(sprite.outlined("1"), corner - 1 - 1j)
    return c


def corner_on_floor(sprite: Canvas) -> Point:
    return FOOT - complex(sprite.w // 2, sprite.h)


def breaking(sprite: Canvas, corner: Point, remains: Canvas, chaff: str, origin: Point) -> list[Frame]:
    """The last frame is `remains` alone. `chaff` is the tones of the small bits that fly."""
    middle, shards = corner + complex(sprite.w // 2, sprite.h // 2), shatter(sprite, 7 + 7j, 3)
    frames = []
    for index in range(BREAK_FRAMES):
        c, t = Canvas.of(remains.px), (index + .4) / BREAK_FRAMES
        billow(c, [(middle + place * (.3 + burst(t)), 3 + 2 * burst(t)) for place in (-7 + 3j, 7 + 2j, -1 - 6j)],
               "ACD", min(t * 1.4, 1))
        for shard in shards:
            start = corner + shard.centre
            at = start + complex((start - middle).real * (2.5 + 2.5 * shard.luck) * t,
                                 -(25 + 45 * shard.luck) * t + 85 * t * t)
            draw_piece(c, shard, complex(at.real, min(at.imag, FOOT.imag - 3)), np.sign(shard.luck - .5) * 380 * t,
                       min(1, 3.3 - 3.1 * t), "1")
        sparks(c, middle, t, 11, 30, (-200, 20), chaff, 2)
        if index == 0:
            star(c, middle, (15, 8) * 4, -90, "mE", 4)
        frames.append(Frame(c, 35, {"origin": origin}))
    return frames + [Frame(remains, anchors={"origin": origin})]


def standing(name: str, sprite: Canvas, remains: Canvas, chaff: str) -> dict[str, list[Frame]]:
    corner = corner_on_floor(sprite)
    return {name: [Frame(placed(sprite, corner), anchors={"origin": FOOT})],
            f"{name}/broken": breaking(sprite, corner, placed(remains, corner_on_floor(remains)), chaff, FOOT)}


def hanging(sprite: Canvas, corner: Point) -> Canvas:
    """The palette has no half-clear colour, so the cord fades by ever wider gaps."""
    c = placed(sprite, corner)
    for up in (*range(1, 34), 35, 36, 37, 38, 40, 41, 42, 44, 45, 47, 48, 50, 53, 56, 60):
        c.dot(complex(HUNG.real, corner.imag - up), "x" if up % 3 else "y")
    return c


def lantern() -> dict[str, list[Frame]]:
    corner = HUNG - 6 - 7j
    return {"lantern": [Frame(hanging(shown, corner), milliseconds, {"origin": HUNG})
                        for shown, milliseconds in ((LANTERN, 500), (recoloured(LANTERN, "DCB", "EDC"), 260))],
            "lantern/broken": breaking(LANTERN, corner, hanging(LANTERN_REMAINS, corner), "EDlk", HUNG)}


def animations() -> dict[str, list[Frame]]:
    return (standing("post", POST, POST_REMAINS, "mrrq") | standing("armour", ARMOUR, ARMOUR_REMAINS, "Emlk")
            | standing("vase", VASE, VASE_REMAINS, "EDfe") | lantern())
