// The one list of kinds. Each name is a namespace that defines `kind` in src/game and `look` in src/view, so a kind
// that lacks either does not link. Few other files include a kind's header, so editing one rebuilds little else.
#pragma once

// clang-format off
#define DUSK_ENEMY_KINDS(KIND) \
    KIND(dummy) \
    KIND(swordsman) \
    KIND(crossbowman) \
    KIND(brute) \
    KIND(spearman) \
    KIND(prowler) \
    KIND(bomber) \
    KIND(duelist) \
    KIND(chief)

#define DUSK_OBJECT_KINDS(KIND) \
    KIND(pickup) \
    KIND(shrine) \
    KIND(secret) \
    KIND(level_exit) \
    KIND(arena) \
    KIND(lever) \
    KIND(gate) \
    KIND(lift) \
    KIND(encounter) \
    KIND(crumbling) \
    KIND(keg) \
    KIND(jar) \
    KIND(bell) \
    KIND(talk) \
    KIND(key_prompt)
// clang-format on
