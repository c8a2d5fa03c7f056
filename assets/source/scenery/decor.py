"""Every decoration that a level may place. A tile's id is its place in this list, so add new ones at the end."""
import numpy as np

from scenery import (camp, carpentry, courts, crags, flora, great_trees, mine, statues, stonework, temple, towers,
                     village, wayside)
from scenery.brush import stand
from scenery.piece import Piece, loop, still

GREEN, SUNLIT, DISTANT = "abc", "abcd", "bbc"


def bamboos() -> dict[str, Piece]:
    return {
        "bamboo_a": still(flora.stalks(112, 304, 20, (52, 282, 10, 7, SUNLIT))),
        "bamboo_b": still(flora.stalks(112, 304, 31, (54, 250, -12, 5, GREEN))),
        "bamboo_c": still(flora.stalks(112, 304, 22, (52, 272, 18, 6, GREEN))),
        "bamboo_young_a": still(flora.stalks(80, 144, 40, (34, 96, -4, 2, GREEN), (40, 126, 7, 3, "bcd"))),
        "bamboo_young_b": still(flora.stalks(80, 144, 44, (43, 80, 5, 2, GREEN), (37, 112, -5, 3, "bcd"))),
        "grove_a": still(flora.stalks(
            208, 320, 50, (48, 200, -12, 3, DISTANT), (84, 250, 8, 3, DISTANT), (122, 226, 14, 3, DISTANT),
            (156, 176, 16, 3, DISTANT), (66, 270, -14, 5, GREEN), (136, 256, 24, 4, GREEN), (100, 298, 8, 7, SUNLIT))),
        "grove_b": still(flora.stalks(
            208, 320, 60, (56, 240, -14, 3, DISTANT), (104, 190, -8, 3, DISTANT), (148, 244, 18, 3, DISTANT),
            (44, 160, -8, 3, GREEN), (118, 284, 14, 5, GREEN), (78, 296, -10, 6, SUNLIT), (140, 212, 22, 6, SUNLIT))),
        "bamboo_stumps": still(flora.bamboo_stumps()),
    }


def trees() -> dict[str, Piece]:
    return {
        "pine_a": still(flora.pine(
            176, 192, [112 + 192j, 120 + 146j, 106 + 108j, 118 + 72j, 98 + 44j, 84 + 22j], 8,
            [(5, 76 + 18j, 28), (4, 36 + 46j, 28), (3, 144 + 56j, 24), (2, 62 + 84j, 22), (5, 118 + 30j, 20),
             (1, 150 + 108j, 16)])),
        "pine_b": still(flora.pine(
            144, 144, [52 + 144j, 46 + 112j, 62 + 82j, 56 + 52j, 74 + 22j], 6,
            [(4, 74 + 18j, 24), (3, 28 + 44j, 20), (3, 108 + 42j, 24), (2, 102 + 76j, 18)])),
        "pine_cliff": still(flora.pine(
            128, 80, [-2 + 68j, 22 + 66j, 42 + 50j, 64 + 44j, 80 + 24j], 5,
            [(4, 80 + 18j, 22), (2, 36 + 28j, 17), (3, 102 + 48j, 18)])),
        "maple_a": still(flora.broadleaf(
            160, 160, [82 + 160j, 76 + 126j, 86 + 96j, 76 + 66j, 82 + 34j], 7,
            [(4, 80 + 26j, 32), (3, 42 + 50j, 30), (3, 120 + 52j, 30), (2, 30 + 86j, 22), (2, 128 + 88j, 22),
             (3, 82 + 60j, 20)], "nghij")),
        "maple_b": still(flora.broadleaf(
            112, 112, [50 + 112j, 56 + 86j, 48 + 60j, 58 + 30j], 4.5,
            [(3, 58 + 24j, 26), (2, 28 + 48j, 20), (2, 84 + 50j, 21)], "nopkl")),
        "plum": still(flora.broadleaf(
            128, 128, [56 + 128j, 48 + 102j, 68 + 80j, 56 + 54j, 68 + 26j], 5.5,
            [(4, 66 + 20j, 21), (3, 26 + 42j, 19), (3, 100 + 40j, 19), (2, 104 + 72j, 15), (1, 22 + 78j, 13)],
            "679AC")),
        "dead_tree": still(flora.broadleaf(
            96, 112, [46 + 112j, 52 + 84j, 40 + 58j, 50 + 32j, 44 + 4j], 5.5,
            [(3, 76 + 12j, 18), (2, 14 + 30j, 16), (1, 82 + 52j, 14), (3, 24 + 10j, 10)], "")),
    }


def undergrowth() -> dict[str, Piece]:
    return {
        "pampas_a": loop(lambda phase: flora.pampas(1, np.sin(phase) * .06), 8, 220),
        "pampas_b": loop(lambda phase: flora.pampas(2, np.sin(phase) * .06), 8, 260),
        "fern_a": still(flora.fern(17, "cd")),
        "fern_b": still(flora.fern(14, "bc")),
        "bush_a": still(flora.bush(1)),
        "bush_b": still(flora.bush(2, "AB 9A")),
        "flowers": still(flora.flowers()),
        "mushrooms": still(flora.mushrooms(), ("glow_green", 10 + 8j)),
        "vines_a": still(flora.vines(16, 48, 3, "bcd", 1)),
        "vines_b": still(flora.vines(16, 48, 2, "bcd", 2)),
        "vine_curtain": still(flora.vine_curtain(parted=False)),
        "leaves_a": still(flora.near_leaves(6)),
        "leaves_b": still(flora.near_leaves(9)),
    }


def stones() -> dict[str, Piece]:
    return stonework.small_stones() | {
        "boulder_a": still(stonework.boulder(32, 20, 1)),
        "boulder_b": still(stonework.boulder(64, 40, 2)),
        "boulder_c": still(stonework.boulder(96, 72, 3)),
        "stalactites": still(stonework.stalactites()),
        "stupa": still(stonework.stupa()),
        "well": still(stonework.well()),
        "waterfall": stonework.waterfall(),
        "buddha": stonework.buddha(),
    }


def roadside() -> dict[str, Piece]:
    return camp.stores() | carpentry.scaffolding() | {
        "campfire": camp.campfire(),
        "brazier": camp.brazier(),
        "torch": camp.torch(),
        "lantern_post": camp.lantern_post(),
        "banner": camp.banner(72, "war_cloth"),
        "pennants": loop(lambda phase: camp.bunting(96, 24, ["gh", "pq", "bc"], False, phase), 6),
        "prayer_flags": loop(lambda phase: camp.bunting(160, 40, ["tu", "9A", "hi", "cd", "qr"], True, phase), 6),
        "tent_a": camp.tent(96, 64, "nopq"),
        "tent_b": camp.tent(144, 88, "nghx"),
        "hut": carpentry.hut(),
        "water_wheel": loop(carpentry.water_wheel, 6, 140),
        "crane": still(carpentry.crane()),
        "watchtower": carpentry.watchtower(),
    }


def precinct() -> dict[str, Piece]:
    return {
        "lantern": temple.hanging_lantern(32),
        "lantern_long": temple.hanging_lantern(64),
        "lantern_string": temple.lantern_string(),
        "temple_banner": camp.banner(96, "temple_cloth"),
        "incense_burner": temple.incense_burner(),
        "bell": temple.bell(),
        "pillar": still(temple.pillar()),
        "balustrade": still(temple.balustrade()),
        "temple_wall": still(temple.plastered(64, 80)),
        "temple_window": still(temple.temple_window()),
        "moon_gate": still(temple.moon_gate()),
        "road_gate": temple.road_gate(),
        "pavilion": temple.pavilion(),
        "pagoda": temple.pagoda(),
        "great_gate": temple.great_gate(),
        "main_hall": temple.main_hall(),
    }


def markers() -> dict[str, Piece]:
    """Placing one of these makes the real thing, and the designer sees its picture."""
    return {"shrine": still(wayside.shrine(lit=False)), "sign": still(wayside.sign())}


def bamboo_landmarks() -> dict[str, Piece]:
    return {
        "tea_stall": village.tea_stall(),
        "wishing_tree": great_trees.wishing_tree(),
        "stone_hand": statues.stone_hand(),
        "fallen_head": statues.fallen_head(),
        "mill": village.mill(),
        "old_pagoda": towers.old_pagoda(),
        "hermitage": crags.hermitage(),
        "ruined_bridge": towers.ruined_bridge(),
        "tortoise_stele": statues.tortoise_stele(),
        "dye_rack": village.dye_rack(),
        "wrecked_carts": village.wrecked_carts(),
    }


def cliff_landmarks() -> dict[str, Piece]:
    return {
        "porters_rest": village.porters_rest(),
        "inscription": crags.inscription(),
        "crag_tall": still(crags.cliff(208, 304, [(108, 12, 72), (46, 120, 40), (164, 84, 38)], 14)),
        "crag_wide": still(crags.cliff(240, 240, [(120, 12, 66), (48, 104, 42), (192, 78, 42)], 3)),
        "grotto": crags.grotto(30),
        "grotto_small": crags.grotto(20),
        "niche_row": still(crags.niche_row()),
        "beacon_tower": towers.beacon_tower(),
        "hanging_hall": crags.hanging_hall(50, 3),
        "hanging_hall_small": crags.hanging_hall(30, 1),
        "hanging_stair": still(crags.hanging_stair()),
        "headframe": mine.headframe(),
        "crystal_seam": mine.crystals(160, 112, 18, "tuvw", 3),
        "dragon_bones": mine.dragon_bones(),
        "crane_pine": great_trees.crane_pine(),
    }


def temple_landmarks() -> dict[str, Piece]:
    return {
        "guardian_sword": statues.guardian(armed=True),
        "guardian_fist": statues.guardian(armed=False),
        "sick_house": village.sick_house(),
        "lamp_wall": courts.lamp_wall(),
        "gilt_buddha": courts.gilt_buddha(),
        "lotus_pond": courts.lotus_pond(),
        "tablet_rack": village.tablet_rack(),
        "lotus_dais": still(statues.lotus_dais()),
        "reclining_buddha": statues.reclining_buddha(),
        "tomb_pagodas": towers.tomb_pagodas(),
        "bell_tower": towers.bell_tower(),
        "screen_wall": courts.screen_wall(),
        "iron_gate": towers.iron_gate(),
    }


def dressing() -> dict[str, Piece]:
    return great_trees.variants() | {
        "willow": great_trees.willow(),
        "falls": crags.falls(),
        "spring": crags.spring(),
        "stone_gate": towers.stone_gate(),
        "bamboo_gate": towers.bamboo_gate(),
        "stone_horse": still(statues.stone_horse()),
        "laundry": village.laundry(),
        "kite_post": village.kite_post(),
        "hens": village.hens(),
        "crystals": mine.crystals(64, 48, 7, "sttu", 5),
        "pit_prop": still(mine.pit_prop(64)),
        "pit_prop_tall": still(mine.pit_prop(80)),
        "ore_cart": still(mine.ore_cart()),
        "crane_bird": still(stand(flora.fern(9, "cd"), 32, 40), ("crane_resting", 16 + 39j)),
        "crane_sling": still(carpentry.crane_sling()),
        "span_tie": still(carpentry.span_tie()),
    }


def decorations() -> dict[str, Piece]:
    return (bamboos() | trees() | undergrowth() | stones() | roadside() | precinct() | markers()
            | bamboo_landmarks() | cliff_landmarks() | temple_landmarks() | dressing())
