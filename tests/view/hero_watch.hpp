// Plays scenarios, and shows a test her picture at every tick.
#pragma once

#include <fmt/format.h>

#include "support/shipped.hpp"
#include "view/hero/figure.hpp"
#include "view/paint/canvas.hpp"

namespace dusk {

struct HeroGlimpse {
    const HeroData& hero;
    const Tuning& tuning;
    const HeroPose& pose;
    const HeroFigure& figure;

    std::string tags() const { return fmt::format("{} under {}", pose.legs.tag, pose.upper.tag); }
};

/// Ledges, planks and a crawlway, and a bag that does not run out.
inline constexpr std::string_view heros_playground = R"(map
    ..................................
    ..................................
    ..................................
    ..====...........######...........
    .................######...........
    .................######...........
    ........@.........................
    ..................................
    ....########..#######......####...
    ##################################
    end
    give bullet 99
    give potion 99
    give smoke_bomb 99
    give thunder_bomb 99
)";

/// Seeded button mashing.
inline std::string heros_romp() {
    constexpr std::array steering{"left", "right", "run", "down", "jump", "defend"};
    constexpr std::array presses{"attack", "attack", "shoot", "reload", "dodge", "item", "next_item"};
    std::string text(heros_playground);
    Random random;
    for (int move = 0; move < 4000; ++move) {
        const char* verb = random.below(5) < 2 ? "hold" : "release";
        text += fmt::format("{} {}\n", verb, steering.at(random.below(steering.size())));
        if (random.below(2) == 0) text += fmt::format("tap {}\n", presses.at(random.below(presses.size())));
        if (random.below(8) == 0) text += "set hero.ammo 2\n";
        if (random.below(60) == 0) text += "set hero.health 40\nhit 20 front\n";
        text += fmt::format("wait {}\n", 1 + random.below(6));
    }
    return text;
}

/// What mashing seldom finds. Each starts at a run, on the playground.
inline constexpr std::array heros_stunts{
    "wait 14\ntap attack\nuntil movement = Fall\nwait 20",
    "wait 4\ntap attack\nhold down\nwait 20",
    "wait 4\ntap attack\ntap dodge\nwait 20",
    "tap shoot\nhold jump\nwait 15\ntap shoot\nwait 20",
    "hold down\nhit 100 front\nwait 80",
    "hit 100 front\nwait 80",
};

class HeroWatch {
public:
    static constexpr Colour paper{0x00ff00};
    static constexpr Vec feet{100, 100};

    template <class Visitor>
    void play(std::string_view scenario, Visitor visit, const Assets& assets = shipped()) {
        Played played(scenario, assets);
        const HeroData& hero = played.world().hero;
        Recent recent(hero);
        while (played.runner.step()) {
            recent.advance(hero, played.runner.journal());
            const HeroPose pose = pose_of({hero, played.content(), recent, hero.body.feet.x});
            visit(HeroGlimpse{hero, played.content().tuning, pose, HeroFigure(atlas, pose, hero.body.facing)});
        }
        if (played.runner.failure()) throw std::runtime_error(*played.runner.failure());
    }

    template <class Visitor>
    void play_everything(Visitor visit) {
        play(heros_romp(), visit);
        for (const char* stunt : heros_stunts) {
            for (const char* side : {"left", "right"}) {
                play(fmt::format("{}wait 20\nhold run {}\n{}", heros_playground, side, stunt), visit);
            }
        }
    }

    /// Draws her alone on clean paper, standing at `feet`.
    void paint(const HeroFigure& figure) {
        painter.fill(inset(box_at(feet, {}), -70), paper);
        figure.draw(painter, feet);
    }

    Canvas picture;
    Painter painter{picture};
    Atlases atlases{project_root() / "assets"};
    const Atlas& atlas = atlases.atlas("hero");
};

}  // namespace dusk
