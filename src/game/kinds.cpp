#include "game/kinds.hpp"

#include <algorithm>
#include <array>

#include "game/enemies/enemy_kind.hpp"
#include "game/objects/object_kind.hpp"

namespace dusk {

#define DECLARE_ENEMY(name)      \
    namespace name {             \
    extern const EnemyKind kind; \
    }
#define DECLARE_OBJECT(name)      \
    namespace name {              \
    extern const ObjectKind kind; \
    }
DUSK_ENEMY_KINDS(DECLARE_ENEMY)
DUSK_OBJECT_KINDS(DECLARE_OBJECT)

namespace {

#define KIND_ADDRESS(name) &name::kind,
constexpr std::array enemy_kinds{DUSK_ENEMY_KINDS(KIND_ADDRESS)};
constexpr std::array object_kinds{DUSK_OBJECT_KINDS(KIND_ADDRESS)};

template <class Kinds>
auto kind_called(const Kinds& kinds, std::string_view name) {
    const auto found = std::ranges::find(kinds, name, [](const auto* kind) { return kind->name; });
    return found != kinds.end() ? *found : nullptr;
}

}  // namespace

std::span<const EnemyKind* const> all_enemy_kinds() { return enemy_kinds; }
std::span<const ObjectKind* const> all_object_kinds() { return object_kinds; }

const EnemyKind* find_enemy_kind(std::string_view name) { return kind_called(enemy_kinds, name); }
const ObjectKind* find_object_kind(std::string_view name) { return kind_called(object_kinds, name); }

}  // namespace dusk
