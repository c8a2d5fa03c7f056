#include "view/scenery/decor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>

#include "content/file_error.hpp"
#include "view/cosmetic_random.hpp"

namespace dusk {
namespace {

constexpr int sway_room = 8;  // how far a later frame may reach beyond the first
constexpr int longest_sway = 600;

std::string no_such_decoration(std::string_view name, const Atlas& decor) {
    return fmt::format("there is no decoration '{}'; use one of {}", name, fmt::join(decor.tags(), ", "));
}

Lamp lamp_of(std::string_view glow, Box bounds) {
    Colour tone = colour::gold;
    if (glow.ends_with("green")) tone = colour::lime;
    if (glow.ends_with("blue")) tone = colour::steel[4];
    return {bounds.centre(), size_of(bounds).x * 5 / 4, tone};
}

}  // namespace

Decor::Decor(Atlases& atlases, const Level& level) {
    const Atlas& decor = atlases.atlas("scenery/decor");
    const Atlas& fixtures = atlases.atlas("scenery/fixtures");
    for (const Decoration& decoration : level.decorations) {
        if (!decor.has(decoration.name))
            throw FileError(level.file, decoration.line, no_such_decoration(decoration.name, decor));
        add(decoration, decor, fixtures);
    }
}

void Decor::add(const Decoration& decoration, const Atlas& decor, const Atlas& fixtures) {
    std::vector<Piece>& pieces = depths_[static_cast<std::size_t>(decoration.depth)];
    const int facing = decoration.flipped ? -1 : 1;
    const auto place = [&](Animation animation, Vec origin, const Brush& brush) {
        pieces.push_back({animation, origin, inset(animation[0].bounds(brush.facing).moved(origin), -sway_room), brush,
                          CosmeticRandom(origin.x, origin.y).between(0, longest_sway)});
    };

    const Animation animation = decor.animation(decoration.name);
    const Sprite sprite = animation[0];
    const Vec origin{to_px(decoration.bottom_left.x) + (decoration.flipped ? sprite.width() : 0),
                     to_px(decoration.bottom_left.y)};
    place(animation, origin, {.facing = facing});
    if (const std::string parted = decoration.name + "_parted"; fixtures.has(parted)) {
        pieces.back().parted = fixtures.animation(parted);
    }

    // A slice named "hut/smoke/01" fixes the animation "smoke" to the hut.
    const std::string prefix = decoration.name + '/';
    const auto& slices = sprite.atlas->layout().slices;
    for (auto slice = slices.lower_bound(prefix); slice != slices.end() && slice->first.starts_with(prefix); ++slice) {
        const std::string_view name = slice->first;
        if (!slice->second.on(sprite.index)) continue;
        const std::string_view fixture = name.substr(prefix.size(), name.rfind('/') - prefix.size());
        place(fixtures.animation(fixture), origin + sprite.anchor(name, facing),
              fixture.starts_with("glow") ? lamplight : Brush{.facing = facing});
        if (fixture.starts_with("glow")) lamps_.push_back(lamp_of(fixture, pieces.back().bounds));
    }
}

void Decor::draw(Painter& painter, const Viewpoint& viewpoint, Decoration::Depth depth, Box body, int ticks) const {
    const Box seen = whole_picture.moved(viewpoint.corner);
    const Box hero = to_px(body);
    for (const Piece& piece : depths_[static_cast<std::size_t>(depth)]) {
        if (!piece.bounds.overlaps(seen)) continue;
        const bool gives_way = piece.parted.count() > 0 && piece.bounds.overlaps(hero);
        const Animation& animation = gives_way ? piece.parted : piece.animation;
        painter.sprite(animation.looped(ticks + piece.head_start), piece.origin - viewpoint.corner, piece.brush);
    }
}

}  // namespace dusk
