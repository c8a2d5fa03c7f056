#include "game/ways/manoeuvre.hpp"

#include <cstdlib>

namespace dusk {
namespace {

// Jumps are slow to try, so she tries them only where this much of the level ahead offers something.
constexpr int jump_columns = 7;
constexpr int jump_rows = 5;
constexpr int edge_columns = 3;

bool is_worth_a_jump(const Terrain& terrain, Spot from, int side) {
    for (int ahead = 0; ahead <= jump_columns * std::abs(side); ++ahead) {
        const int column = from.column + side * ahead;
        if (ahead <= edge_columns && !footing_at(terrain, {column, from.row})) return true;
        for (int up = 1; up <= jump_rows; ++up) {
            if (footing_at(terrain, {column, from.row - up})) return true;
        }
    }
    return false;
}

}  // namespace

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

std::optional<Vec> footing_at(const Terrain& terrain, Spot spot) {
    const std::optional<int> floor = terrain.floor_under(spot.feet(), tile_size - 1);
    if (!floor) return std::nullopt;
    const Vec feet{spot.feet().x, *floor};
    const Box body = Box::standing_at(feet, low_size);
    if (terrain.has_rock(body) || terrain.has_spikes(body)) return std::nullopt;
    return feet;
}

std::vector<Manoeuvre> plain_manoeuvres(const Terrain& terrain, Spot from, const Tuning& tuning) {
    constexpr int held = Manoeuvre::longest;
    std::vector<Manoeuvre> all;
    if (terrain.is_on_planks_alone(from.squatting())) all.push_back({.squats = true, .jump_for = 1});
    if (is_worth_a_jump(terrain, from, 0)) all.push_back({.jump_for = held});
    for (const int side : {-1, 1}) {
        const Box next = Box::standing_at(Spot{from.column + side, from.row}.feet(), standing_size);
        all.push_back({.side = side, .squats = terrain.has_rock(next)});
        if (!is_worth_a_jump(terrain, from, side)) continue;
        all.push_back({.side = side, .jump_for = 6});
        all.push_back({.side = side, .jump_for = held});
        all.push_back({.side = side, .steer_from = 20, .jump_for = held});
        all.push_back({.side = side, .runs = true, .jump_at = tuning.ground.speed_up, .jump_for = held});
    }
    return all;
}

std::optional<MoveSimulator::Landing> MoveSimulator::attempt(HeroData her, const Manoeuvre& manoeuvre,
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

std::optional<MoveSimulator::Landing> MoveSimulator::attempt(Vec feet, const Manoeuvre& manoeuvre,
                                                             const Watcher& watch) const {
    HeroData her{.health = content_.tuning.hero.health, .safe_ground = feet};
    her.body.place(feet);
    return attempt(her, manoeuvre, watch);
}

/// A landing that skids off the far edge is no landing.
bool MoveSimulator::can_stop(HeroData her) const {
    for (int tick = 0; tick < content_.tuning.ground.slow_down; ++tick) act(her, {});
    return her.is<movement::OnGround>();
}

void MoveSimulator::act(HeroData& her, Input input) const {
    const Buttons held = input.held;
    const Intent intent{.direction = direction_in(held),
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
