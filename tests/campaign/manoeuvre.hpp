// The plain ways of getting from one standing place to another, and how to try one on a copy of the hero.
#pragma once

#include <compare>

#include "campaign/buttons.hpp"
#include "game/hero/hero.hpp"

namespace dusk {

/// A tile that she can stand on.
struct Spot {
    int column = 0;
    int row = 0;

    /// With her middle over an edge, it is the tile that still holds her.
    static Spot under(const Body& body, const Terrain& terrain) {
        int x = body.feet.x;
        if (!terrain.supports(body.feet)) {
            x = terrain.supports(Vec{body.box().left, body.feet.y}) ? body.box().left : body.box().right - 1;
        }
        return {x / tile_size, body.feet.y / tile_size};
    }
    Vec feet() const { return {column * tile_size + tile_size / 2, row * tile_size}; }
    Box squatting() const { return Box::standing_at(feet(), low_size); }

    auto operator<=>(const Spot&) const = default;
};

struct Manoeuvre {
    static constexpr int longest = 2 * ticks_per_second;

    int side = 0;
    bool runs = false;
    bool squats = false;
    int steer_from = 0;  // the tick on which she starts to hold the direction
    int jump_at = 0;
    int jump_for = 0;  // how long she holds jump; 0 is no jump

    bool jumps() const { return jump_for > 0; }

    Input input(int tick) const {
        Input now = tick >= steer_from ? towards(side, runs) : Input{};
        if (squats) now.held.add(Button::down);
        if (tick >= jump_at && tick < jump_at + jump_for) now.held.add(Button::jump);
        if (tick == jump_at && jumps()) now.pressed.add(Button::jump);
        return now;
    }
};

/// A level's tiles, with a hero to spare.
class Rehearsal {
public:
    struct Landing {
        Spot spot;
        int ticks = 0;
    };

    Rehearsal(const Content& content, Terrain terrain, std::span<const Box> enemies = {})
        : content_(content), terrain_(terrain), enemies_(enemies) {}

    /// Where it takes her, if that is another spot and she is unhurt. She carries nothing.
    std::optional<Landing> attempt(HeroData her, const Manoeuvre& manoeuvre) const {
        const Spot from = Spot::under(her.body, terrain_);
        const int health = her.health;
        for (int tick = 0; tick < Manoeuvre::longest; ++tick) {
            const Vec before = her.body.feet;
            act(her, manoeuvre.input(tick));
            if (her.health < health) break;
            if (!her.body.on_ground || tick < manoeuvre.jump_at) continue;
            if (const Spot to = Spot::under(her.body, terrain_); to != from) {
                if (to.row == from.row && !manoeuvre.jumps()) return Landing{to, tick + 1};
                return can_stop(her) ? std::optional(Landing{to, tick + 1}) : std::nullopt;
            }
            if (manoeuvre.jumps() || her.body.feet == before) break;
        }
        return std::nullopt;
    }

private:
    /// A landing that skids off the far edge is no landing.
    bool can_stop(HeroData her) const {
        for (int tick = 0; tick < content_.tuning.ground.slow_down; ++tick) act(her, {});
        return her.is<movement::OnGround>();
    }

    void act(HeroData& her, Input input) const {
        const Buttons held = input.held;
        const Intent intent{.direction = (held.has(Button::right) ? 1 : 0) - (held.has(Button::left) ? 1 : 0),
                            .down = held.has(Button::down),
                            .run = held.has(Button::run),
                            .jump = held.has(Button::jump)};
        if (input.pressed.has(Button::jump)) her.presses.press(Button::jump, content_.tuning.hero.input_buffer);
        Bag empty;
        Journal unheard = Journal::muted();
        Hero hero(her, empty, content_, terrain_, intent, unheard);
        hero.act(enemies_);
        hero.steer();
    }

    const Content& content_;
    Terrain terrain_;
    std::span<const Box> enemies_;
};

}  // namespace dusk
