#include "game/ways/manoeuvre.hpp"

namespace dusk {

Spot Spot::under(const Body& body, const Terrain& terrain) {
    int x = body.feet.x;
    if (!terrain.supports(body.feet)) {
        x = terrain.supports(Vec{body.box().left, body.feet.y}) ? body.box().left : body.box().right - 1;
    }
    return {x / tile_size, body.feet.y / tile_size};
}

Input Manoeuvre::input(int tick) const {
    Input now;
    const int direction = swerve_at > 0 && tick >= swerve_at ? swerve_to : side;
    if (tick >= steer_from && direction != 0) {
        now.held.add(direction > 0 ? Button::right : Button::left);
        if (runs) now.held.add(Button::run);
    }
    if (squats) now.held.add(Button::down);
    if (tick >= jump_at && tick < jump_at + jump_for) now.held.add(Button::jump);
    if (tick == jump_at && jumps()) now.pressed.add(Button::jump);
    return now;
}

std::optional<Rehearsal::Landing> Rehearsal::attempt(HeroData her, const Manoeuvre& manoeuvre,
                                                     const Watcher& watch) const {
    const Spot from = Spot::under(her.body, terrain_);
    const int health = her.health;
    for (int tick = 0; tick < manoeuvre.give_up_at; ++tick) {
        const Vec before = her.body.feet;
        act(her, manoeuvre.input(tick));
        if (her.health < health) break;
        if (watch) watch(her.body);
        if (!her.body.on_ground || tick < manoeuvre.jump_at) continue;
        if (const Spot to = Spot::under(her.body, terrain_); to != from) {
            const bool is_a_step = to.row == from.row && !manoeuvre.jumps();
            if (is_a_step || can_stop(her)) return Landing{to, tick + 1, her.body.feet};
            break;
        }
        if (manoeuvre.jumps() || her.body.feet == before) break;
    }
    return std::nullopt;
}

std::optional<Rehearsal::Landing> Rehearsal::attempt(Vec feet, const Manoeuvre& manoeuvre, const Watcher& watch) const {
    HeroData her{.health = content_.tuning.hero.health, .safe_ground = feet};
    her.body.place(feet);
    return attempt(her, manoeuvre, watch);
}

/// A landing that skids off the far edge is no landing.
bool Rehearsal::can_stop(HeroData her) const {
    for (int tick = 0; tick < content_.tuning.ground.slow_down; ++tick) act(her, {});
    return her.is<movement::OnGround>();
}

void Rehearsal::act(HeroData& her, Input input) const {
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

}  // namespace dusk
