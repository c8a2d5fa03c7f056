#include "view/lighting.hpp"

#include <cmath>

#include "screens/game.hpp"
#include "view/scenery/theme.hpp"

namespace dusk {
namespace {

constexpr Colour cave_shade{0xd4c8e0};
constexpr int brightest_glow = 190;

Colour mixed(Colour from, Colour to, int share) {
    const auto channel = [share](int one, int other) {
        return static_cast<std::uint32_t>(one + (other - one) * share / opaque);
    };
    return {channel(from.red(), to.red()) << 16U | channel(from.green(), to.green()) << 8U |
            channel(from.blue(), to.blue())};
}

/// How much of the wall behind this point is a cave's, up to `opaque`. It looks to each side, so the shade has no edge.
int depth_in_cave(const Level& level, Vec centre) {
    constexpr int samples = 16;
    const int row = floor_div(centre.y, tile_size);
    if (level.back_wall.empty() || row < 0 || row >= level.rows) return 0;
    int walled = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const int column =
            std::clamp(floor_div(centre.x + px(4) * (sample - samples / 2), tile_size), 0, level.columns - 1);
        walled += level.back_wall[static_cast<std::size_t>(row) * level.columns + column] ? 1 : 0;
    }
    return walled * opaque / samples;
}

int strength_of(const Lamp& lamp, Vec at) {
    const auto distance = static_cast<int>(std::hypot(lamp.at.x - at.x, lamp.at.y - at.y));
    return std::clamp(3 * opaque * (lamp.reach - distance) / (2 * lamp.reach), 0, opaque);
}

}  // namespace

void Lighting::advance(const Snapshot& snapshot) {
    for (Flash& flash : flashes_) flash.lamp.reach -= flash.lamp.reach / (flash.life-- + 1);
    std::erase_if(flashes_, [](const Flash& flash) { return flash.life <= 0; });
    if (!snapshot.game.preferences.is_on(Preference::flash)) return;
    for (const Cue& cue : snapshot.journal.cues()) {
        const Vec at = to_px(cue.at);
        if (cue.kind == CueKind::shot)
            flashes_.push_back({{at + Vec{26 * cue.direction, -26}, 110, colour::yellow}, 6});
        if (cue.kind == CueKind::explosion) flashes_.push_back({{at, 240, colour::gold}, 24});
    }
}

void Lighting::light_up(const Snapshot& snapshot, const Viewpoint& viewpoint, std::span<const Lamp> fixed,
                        bool silhouettes) {
    level_ = &snapshot.game.world.level(snapshot.content);
    silhouettes_ = silhouettes;
    lamps_.clear();
    const Box seen = whole_picture.moved(viewpoint.corner);
    for (const Lamp& lamp : fixed) {
        if (inset(seen, -lamp.reach).contains(lamp.at)) lamps_.push_back(lamp);
    }
    for (const Flash& flash : flashes_) lamps_.push_back(flash.lamp);
    for (const Missile& missile : snapshot.game.world.missiles) {
        if (missile.kind == MissileKind::fire) lamps_.push_back({to_px(missile.at), 80, colour::danger[2]});
    }
}

Light Lighting::on(Vec centre) const {
    if (level_ == nullptr) return {};
    if (silhouettes_) return {.shade = Light::blackout};
    const SkyLight& sky = theme_of(*level_).sky_light;
    const int depth = depth_in_cave(*level_, centre);
    Light light{mixed(sky.shade, cave_shade, depth), sky.glow, sky.strength, sky.side};

    const Vec at = to_px(centre);
    const auto nearest = std::ranges::max_element(lamps_, {}, [at](const Lamp& lamp) { return strength_of(lamp, at); });
    const int share = nearest != lamps_.end() ? strength_of(*nearest, at) : 0;
    if (share == 0) return light;
    if (share * brightest_glow > light.strength * opaque) light.side = nearest->at.x < at.x ? -1 : 1;
    light.shade = mixed(light.shade, mixed(nearest->colour, Painter::unshaded, 170), share);
    light.glow = mixed(light.glow, nearest->colour, share);
    light.strength += (brightest_glow - light.strength) * share / opaque;
    return light;
}

}  // namespace dusk
