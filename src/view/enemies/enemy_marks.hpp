// What is drawn over an enemy to tell her about him.
#pragma once

#include "game/enemies/enemy_data.hpp"
#include "view/paint/painter.hpp"

namespace dusk {

/// Signs of what he is thinking, or is about to do.
class EnemyMarks {
public:
    /// In the picture.
    struct Places {
        Vec head;
        Vec weapon;
        Vec overhead;
    };

    explicit EnemyMarks(Atlases& atlases) : EnemyMarks(atlases.atlas("enemy_marks")) {}

    void draw(Painter& painter, const EnemyData& enemy, const Tuning& tuning, const Places& places) const;

private:
    explicit EnemyMarks(const Atlas& atlas);

    Animation notice_;
    Animation search_;
    Animation stagger_;
    Animation broken_;
    Animation blockable_;
    Animation unblockable_;
};

struct HealthShown {
    int now = 0;
    int lately = 0;
    int full = 1;
};

void draw_health_bar(Painter& painter, Vec centre, int width, HealthShown health);

/// How much of his posture has gone, as a bar that fills `area` from its middle outwards.
void draw_posture_bar(Painter& painter, Box area, const EnemyData& enemy, const Tuning& tuning);

}  // namespace dusk
