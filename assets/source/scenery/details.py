"""Each theme's `details` atlas: what is in its rock, on its floors, under its roofs and in its foreground."""
from collections.abc import Iterable

from pixels.atlas import Frame
from pixels.canvas import Canvas, Point
from scenery import buried, caves, creatures, foundations
from scenery import undergrowth as near
from scenery.brush import recoloured
from scenery.buried import under_floor

Animations = dict[str, list[Frame]]
ON_FLOOR = 48 + 0j


def frames(pictures: Iterable[Canvas], origin: Point = 0j, milliseconds: int = 100) -> list[Frame]:
    return [Frame(picture, milliseconds, {"origin": origin}) for picture in pictures]


def centred(pictures: Iterable[Canvas]) -> list[Frame]:
    return [Frame(c.outlined("0"), anchors={"origin": complex(c.w // 2, c.h // 2)}) for c in pictures]


def pale(bones: Canvas) -> Canvas:
    return recoloured(bones, "567", "pqy")


def among_stones(finds: Iterable[tuple[Canvas, int]], tones: str) -> list[Frame]:
    """Each find comes with its depth. A plain boulder follows it, so that a find stays rare."""
    pictures = []
    for i, (find, depth) in enumerate(finds):
        stone = buried.boulder(24 + i * 7 % 23, 16 + i * 5 % 13, tones, 20 + i)
        pictures += [under_floor(find, depth), under_floor(stone, 14 + i * 11 % 19)]
    return frames(pictures, ON_FLOOR)


def wildlife(bird: str, insect: list[Canvas]) -> Animations:
    return {
        "bird_resting": frames(creatures.bird_resting(bird), 5 + 8j, 160),
        "bird_flying": frames(creatures.bird_flying(bird), 5 + 8j, 50),
        "insect_resting": frames(creatures.hovering(insect), 11 + 30j, 110),
        "insect_flying": frames(insect, 2 + 20j, 70),
        "bat_resting": frames(creatures.bat_resting(), 3 - 2j, 400),
        "bat_flying": frames(creatures.bat_flying(), 6 - 6j, 50),
        "drop": frames(creatures.drop()),
        "splash": frames(creatures.splash(), 4 + 4j, 70),
    }


def woodland(bamboo: bool) -> Animations:
    tones = "0abc"
    finds = ((buried.stone_head(), 14), (buried.ammonite(11, "opq"), 24), (buried.hoard(), 20),
             (buried.agate(11, "abcd", 1), 22), (buried.old_sword(), 16), (buried.boulder(34, 24, "12sst", 7), 22),
             (pale(buried.SKULL), 24), (buried.vein("bcd", 3), 30), (pale(buried.skeleton(62, 9)), 16))
    return {
        "roots": frames((buried.rhizome(seed) if bamboo and seed % 7 == 1 else buried.roots(seed)
                         for seed in range(13)), ON_FLOOR),
        "buried": among_stones(finds, "12345"),
        "seep": frames(buried.spring("12345"), ON_FLOOR),
        "deep": centred((buried.agate(15, "abcd", 2), buried.boulder(60, 38, "12345", 3), buried.vein("345", 5),
                         buried.ammonite(14, "234"), buried.vein("abc", 8), buried.boulder(44, 40, "012st", 9),
                         buried.agate(12, "3456", 4))),
        "underside": frames(caves.stalactites("1234"), 8 + 8j),
        "grass": frames(creatures.meadow(20, "bdf", ("lD", "9C")), creatures.GRASS_ROOT),
        "grass_leaf": frames(creatures.grass_leaf("ef"), 1 + 1j),
        "bank": frames((near.shrubs(tones, seed) if seed % 2 else near.bank(tones, seed) for seed in range(9)),
                       near.FOOT),
        "front": frames((near.young_bamboo(tones, 1) if bamboo else near.bough(tones, 1), near.lilies(tones, "57", 2),
                         near.broad_leaves(tones, 3), near.rocks("01bc", 4), near.reeds(tones, "cd", 5),
                         near.fronds(tones, 6), near.stakes("01no", 7), near.young_bamboo(tones, 8),
                         near.lilies(tones, "op", 9), near.bough(tones, 10, "79"), near.broad_leaves(tones, 11, "79"),
                         near.reeds(tones, "op", 12), near.rocks("0134", 13), near.broad_leaves(tones, 14),
                         near.bough(tones, 15), near.fronds(tones, 16), near.young_bamboo(tones, 17),
                         near.lilies(tones, "tu", 18), near.reeds(tones, "57", 19)), near.FOOT),
    } | wildlife("npCl", creatures.butterfly("lD"))


def cliffs() -> Animations:
    tones = "01op"
    finds = ((pale(buried.skeleton(76, 11)), 20), (buried.agate(13, "3468", 1), 22), (buried.ammonite(14, "opq"), 22),
             (pale(buried.FISH), 30), (buried.agate(10, "2stu", 3), 28), (buried.old_sword(), 22),
             (buried.ammonite(10, "457"), 34), (pale(buried.SKULL), 28))
    return {
        "roots": frames((under_floor(buried.vein("opr", seed), 26) if seed % 2 else
                         recoloured(buried.roots(seed), "opq", "1no") for seed in range(7)), ON_FLOOR),
        "buried": among_stones(finds, "1nopx"),
        "seep": frames(buried.spring("1nopx"), ON_FLOOR),
        "deep": centred((buried.agate(17, "3457", 2), buried.vein("opq", 5), buried.ammonite(17, "nop"),
                         buried.vein("345", 8), recoloured(buried.skeleton(84, 12), "567", "nop"),
                         buried.agate(12, "2stu", 4), buried.vein("ghx", 11))),
        "underside": frames(caves.stalactites("1nop"), 8 + 8j),
        "grass": frames(creatures.meadow(15, "pqr", ("BD", "rC")), creatures.GRASS_ROOT),
        "grass_leaf": frames(creatures.grass_leaf("rC"), 1 + 1j),
        "bank": frames((near.bank(tones, seed, stony=True) for seed in range(7)), near.FOOT),
        "front": frames((near.rocks(tones, 1), near.reeds("01no", "px", 2), near.bough("0aab", 3),
                         near.stakes(tones, 4), near.rocks("0135", 5), near.lilies("01no", "57", 6),
                         near.bough(tones, 7, "px"), near.reeds("01no", "57", 8), near.rocks(tones, 9),
                         near.bough("01no", 10), near.stakes(tones, 11)), near.FOOT),
    } | wildlife("1tDl", creatures.butterfly("vE"))


def temple() -> Animations:
    tones = "01tu"
    reliefs = (foundations.dragon(), foundations.roundel("lotus"), foundations.inscription(1),
               foundations.roundel("crane"), foundations.dragon().flipped(), foundations.roundel("wheel"))
    return {
        "roots": frames((recoloured(buried.roots(seed), "opq", "nno") if seed % 7 == 4 else
                         under_floor(foundations.blind_arch(seed), 32) for seed in range(13)), ON_FLOOR),
        "buried": frames((under_floor(relief, 35) for relief in reliefs), ON_FLOOR),
        "seep": frames(foundations.spout(), ON_FLOOR),
        "deep": centred(recoloured(relief, "2stu", "12st") for relief in reliefs[:5]),
        "underside": frames(caves.corbels(), 8 + 8j),
        "grass": frames(creatures.meadow(11, "bcd", ("uw", "uv")), creatures.GRASS_ROOT),
        "grass_leaf": frames(creatures.grass_leaf("de"), 1 + 1j),
        "bank": frames((near.shrubs("01st", seed) if seed % 3 else near.bank("01st", seed, stony=True)
                        for seed in range(9)), near.FOOT),
        "front": frames((near.stone_lamp(tones), near.bough(tones, 2, "79"), near.broad_leaves("0acu", 3, "8A"),
                         near.roof_end(tones), near.reeds("01tt", "tu", 5), near.bough("0abt", 6),
                         near.lilies(tones, "hi", 7), near.balustrade(tones), near.bough(tones, 9, "uv"),
                         near.young_bamboo("0abt", 10), near.broad_leaves("0acu", 11, "uw")), near.FOOT),
    } | wildlife("1uvq", creatures.firefly())


def of_theme(theme: str) -> Animations:
    if theme in ("training", "bamboo"):
        return woodland(bamboo=theme == "bamboo")
    return cliffs() if theme == "cliffs" else temple()
