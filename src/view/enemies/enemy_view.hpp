#pragma once

#include <array>
#include <map>

#include "game/world/level.hpp"
#include "view/enemies/enemy_look.hpp"
#include "view/enemies/enemy_marks.hpp"
#include "view/enemies/hostile_missiles.hpp"
#include "view/lighting.hpp"

namespace dusk {

/// Draws the enemies, their warnings and what they throw.
class EnemyView {
public:
    explicit EnemyView(Atlases& atlases);

    /// Throws FileError for a bad atlas of any kind, and for a state or a missile that has no picture.
    void load_every_kind(const Tuning& tuning) const;

    /// Has a second thread read the kinds that are in the level, or only those that a viewpoint sees.
    void preload(const Snapshot& snapshot, const std::optional<Viewpoint>& seen_from = {}) const;
    /// Throws FileError for a bad atlas of one of those kinds.
    void check(const Snapshot& snapshot) const;
    /// Frees the atlases of the kinds that are not in this level.
    void forget_absent_kinds(const Snapshot& snapshot);

    void reset(const Snapshot& snapshot);
    void advance(const Snapshot& snapshot);
    void draw(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint,
              const Lighting& lighting = {}) const;

private:
    /// What one enemy's picture keeps from tick to tick.
    struct Memory {
        int health = 0;
        int trailing_health = 0;  // the pale part of his bar
        int flash = 0;            // ticks left
        int heading = 0;
        int stood_for = 0;
    };

    /// An enemy as he appears in this frame.
    struct Figure {
        const EnemyData& enemy;
        const Memory& memory;
        const Atlas& atlas;
        Sprite sprite;
        Vec feet;  // in the picture
        int facing = 1;
        bool may_flash = true;  // without flashes a telegraph keeps its rim, and glows steadily
        bool is_staged = false;
    };

    struct Sheets {
        const Atlas* plain = nullptr;
        const Atlas* second = nullptr;
    };

    const Sheets& sheets_of(const EnemyKind& kind) const;
    Figure figure_of(std::size_t index, const Snapshot& snapshot, const Viewpoint& viewpoint) const;
    static void draw_body(Painter& painter, const Figure& figure, const Tuning& tuning, const Light& light);
    void draw_over(Painter& painter, const Figure& figure, const Tuning& tuning) const;

    Atlases* atlases_;
    mutable std::map<const EnemyKind*, Sheets> sheets_;
    EnemyMarks marks_;
    HostileMissiles missiles_;
    std::array<Memory, max_enemies> memories_{};
    int entrance_age_ = long_ago;
};

}  // namespace dusk
