#include "game/ways/mechanisms.hpp"

#include <cstdlib>

namespace dusk {
namespace {

constexpr int most_stops = 256;  // of one lift

bool follows_a_path(const Placement& placed) { return placed.kind->shape == ObjectKind::Shape::path; }

Box grown(const Box& box, int by) { return {box.left - by, box.top - by, box.right + by, box.bottom + by}; }

}  // namespace

bool waits_for_a_call(const Placement& placed) { return placed.has("called") && placed.flag("called"); }

Mechanisms::Mechanisms(const Content& content, const Level& level, const TerrainChanges& at_start)
    : content_(content), level_(level), unchanged_(at_start), changed_(at_start) {
    for (int index = 0; index < std::ssize(level.tiles); ++index) {
        if (level.tiles[static_cast<std::size_t>(index)] != Tile::cracked) continue;
        changed_.broken.push_back(index);
        const Vec corner{index % level.columns * tile_size, index / level.columns * tile_size};
        changes_.push_back(Box{0, 0, tile_size, tile_size}.moved(corner));
    }
    const bool has_boss = level.boss() != nullptr;
    for (const Placement& placed : level.objects) {
        const bool has_effect = !placed.targets.empty() || placed.kind->explodes || placed.kind->is_arena;
        if (has_effect && (has_boss || !placed.kind->is_arena)) unnoticed_.push_back(&placed);
        if (follows_a_path(placed) && !waits_for_a_call(placed)) {
            signalled_.insert(placed.id);
            set_going(placed);
        }
    }
}

bool Mechanisms::differ_in(const Box& area) const {
    return std::ranges::any_of(changes_, [&](const Box& change) { return change.overlaps(area); });
}

std::optional<TerrainChanges> Mechanisms::with_floors_fallen_in(const Box& area) const {
    std::optional<TerrainChanges> fallen;
    for (const Placement& placed : level_.objects) {
        if (!placed.kind->gives_way || !placed.area.overlaps(area)) continue;
        if (!fallen) fallen = changed_;
        fallen->solids.erase_if([&](const Solid& solid) { return solid.owner == placed.id; });
    }
    return fallen;
}

std::vector<int> Mechanisms::take_stops_at(const Body& her) {
    const Box body = her.box();
    std::vector<int> taken;
    const auto end = untaken_stops_.lower_bound(body.right);
    for (auto at = untaken_stops_.upper_bound(body.left - widest_deck_); at != end;) {
        const Box& deck = stops_[static_cast<std::size_t>(at->second)].deck;
        const bool is_by_her_feet = deck.right > body.left && std::abs(deck.top - body.bottom) <= tile_size / 2;
        if (is_by_her_feet) taken.push_back(at->second);
        at = is_by_her_feet ? untaken_stops_.erase(at) : std::next(at);
    }
    return taken;
}

void Mechanisms::notice(const Body& her, const Terrain& terrain) {
    std::erase_if(unnoticed_, [&](const Placement* sender) {
        const bool is_in_reach = can_set_off(her, terrain, *sender);
        if (is_in_reach) set_off(*sender);
        return is_in_reach;
    });
}

bool Mechanisms::can_set_off(const Body& her, const Terrain& terrain, const Placement& sender) const {
    const ObjectKind& kind = *sender.kind;
    int reach = 0;
    if (kind.feels_tremors) reach = content_.tuning.items.bomb_radius;
    if (kind.alarm_reach != nullptr) reach = px(sender["reach"].number);  // a lookout would ring it
    if (reach == 0 && kind.can_be_knocked) return can_knock(her, terrain, sender);
    return grown(sender.area, reach).overlaps(her.box()) || (kind.can_be_knocked && can_knock(her, terrain, sender));
}

/// Its targets get a signal, and so does whatever its blast or its boss's roar would shake.
void Mechanisms::set_off(const Placement& sender) {
    to_signal_.insert(to_signal_.end(), sender.targets.begin(), sender.targets.end());
    if (!sender.kind->explodes && !sender.kind->is_arena) return;
    const Box shaken = grown(sender.area, sender.kind->explodes ? content_.tuning.items.keg_radius + tile_size : 1);
    for (const Placement& placed : level_.objects) {
        if (placed.kind->feels_tremors && shaken.overlaps(placed.area)) to_signal_.push_back(placed.id);
    }
}

bool Mechanisms::can_knock(const Body& her, const Terrain& terrain, const Placement& lever) const {
    const Tuning& tuning = content_.tuning;
    const Box target = Box::standing_at(lever.feet(), lever.kind->size);
    const int side = target.centre().x < her.feet.x ? -1 : 1;
    if (tuning.sword.air_box.placed(her.feet, side).overlaps(target) && terrain.is_exposed(target, her.centre())) {
        return true;
    }
    const int near_edge = std::clamp(her.feet.x, target.left, target.right);
    if (std::abs(near_edge - her.feet.x) > tuning.gun.range) return false;
    return std::ranges::any_of(std::array{tuning.gun.muzzle_height, tuning.gun.low_muzzle_height}, [&](int height) {
        const int y = her.feet.y - height;
        return y >= target.top && y <= target.bottom && terrain.is_clear({her.feet.x, y}, {near_edge, y});
    });
}

std::vector<Box> Mechanisms::send_signals() {
    std::vector<Box> areas;
    while (!to_signal_.empty()) {
        const int id = to_signal_.back();
        to_signal_.pop_back();
        if (!signalled_.insert(id).second) continue;
        const Placement& target = *std::ranges::find(level_.objects, id, &Placement::id);
        if (target.kind->feels_tremors) {
            set_off(target);
        } else {
            set_going(target);
            areas.push_back(target.area);
        }
    }
    return areas;
}

void Mechanisms::set_going(const Placement& placed) {
    const auto is_its = [&](const Solid& solid) { return solid.owner == placed.id; };
    Solid* const solid = std::ranges::find_if(changed_.solids, is_its);
    if (solid == changed_.solids.end()) return;
    if (!follows_a_path(placed)) {
        const bool is_shut = solid->box.top < solid->box.bottom;
        solid->box = is_shut ? Box{} : placed.area;
        changes_.push_back(placed.area);
        return;
    }
    const Path& path = placed.path;
    const int length = path.length();
    const int step = std::max(tile_size, length / most_stops);
    for (int distance = 0; distance < length + step; distance += step) {
        stops_.push_back({solid->box.moved(path.point_at(distance) - path.points.front()), placed.id});
        untaken_stops_.emplace(stops_.back().deck.left, std::ssize(stops_) - 1);
    }
    widest_deck_ = std::max(widest_deck_, solid->box.right - solid->box.left);
    changed_.solids.erase_if(is_its);
    unchanged_.solids.erase_if(is_its);
}

}  // namespace dusk
