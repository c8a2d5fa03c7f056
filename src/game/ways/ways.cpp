#include "game/ways/ways.hpp"

#include <queue>

namespace dusk {
namespace {

// Jumps are slow to try, so she tries them only where this much of the level ahead offers something.
constexpr int jump_columns = 7;
constexpr int jump_rows = 5;
constexpr int edge_columns = 3;
constexpr int jump_reluctance = 20;  // or she would hop along level ground

bool can_stand(const Terrain& terrain, Spot spot) {
    const Tile floor = terrain.at(spot.column, spot.row);
    if (!is_solid(floor) && floor != Tile::plank) return false;
    return !terrain.has_rock(spot.squatting()) && !terrain.has_spikes(spot.squatting());
}

bool is_worth_a_jump(const Terrain& terrain, Spot from, int side) {
    for (int ahead = 0; ahead <= jump_columns * std::abs(side); ++ahead) {
        const int column = from.column + side * ahead;
        if (ahead <= edge_columns && !can_stand(terrain, {column, from.row})) return true;
        for (int up = 1; up <= jump_rows; ++up) {
            if (can_stand(terrain, {column, from.row - up})) return true;
        }
    }
    return false;
}

std::vector<Way> try_all_from(const Content& content, const Terrain& terrain, Spot from) {
    std::vector<Way> found;
    for (const Manoeuvre& manoeuvre : plain_manoeuvres(terrain, from, content.tuning)) {
        const auto landing = Rehearsal(content, terrain).attempt(from.feet(), manoeuvre);
        if (!landing) continue;
        Way way{from, landing->spot, manoeuvre, landing->ticks + jump_reluctance};
        if (way.is_along_the_floor()) {
            const auto& ground = content.tuning.ground;
            way.ticks = tile_size / (manoeuvre.squats ? ground.crawl_speed : ground.run_speed) + 1;
        }
        found.push_back(way);
    }
    return found;
}

}  // namespace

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

Ways::Ways(const Content& content, const Level& level, const TerrainChanges& changes) {
    const Terrain terrain(level, changes);
    for (int column = 0; column < level.columns; ++column) survey_column(content, terrain, column, level.rows);
    link_back();
}

void Ways::revise(const Content& content, const Level& level, const TerrainChanges& changes) {
    for (int column = 0; column < level.columns; ++column) {
        const auto is_near = [&](int tile) { return std::abs(tile % level.columns - column) <= jump_columns; };
        if (std::ranges::none_of(changes.broken, is_near)) continue;
        std::erase_if(out_, [&](const auto& place) { return place.first.column == column; });
        survey_column(content, {level, changes}, column, level.rows);
    }
    link_back();
}

void Ways::forget_drops_deeper_than(int rows) {
    for (auto& [spot, ways] : out_)
        std::erase_if(ways, [&](const Way& way) { return way.to.row > way.from.row + rows; });
    link_back();
}

std::vector<Spot> Ways::spots() const {
    std::vector<Spot> all;
    for (const auto& [spot, ways] : out_) all.push_back(spot);
    return all;
}

std::vector<Spot> Ways::spots_in(const Box& area) const {
    std::vector<Spot> found = spots();
    std::erase_if(found, [&](Spot spot) { return !spot.squatting().overlaps(area); });
    return found;
}

void Ways::survey_column(const Content& content, const Terrain& terrain, int column, int rows) {
    for (int row = 0; row < rows; ++row) {
        if (can_stand(terrain, {column, row})) out_[{column, row}] = try_all_from(content, terrain, {column, row});
    }
}

void Ways::link_back() {
    in_.clear();
    for (const auto& [spot, ways] : out_) {
        for (const Way& way : ways) in_[way.to].push_back(way);
    }
}

/// Dijkstra's search.
Distances Ways::spread(const std::vector<Spot>& sources, const Links& links, Spot Way::* far_end) {
    using Arrival = std::pair<int, Spot>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> open;
    for (const Spot source : sources) open.emplace(0, source);
    Distances distances;
    while (!open.empty()) {
        const auto [ticks, spot] = open.top();
        open.pop();
        if (!distances.emplace(spot, ticks).second || !links.contains(spot)) continue;
        for (const Way& way : links.at(spot)) {
            if (!distances.contains(way.*far_end)) open.emplace(ticks + way.ticks, way.*far_end);
        }
    }
    return distances;
}

}  // namespace dusk
