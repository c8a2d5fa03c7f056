// What hurts her has colours that nothing harmless shares.
#include <SDL_image.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "support/shipped.hpp"
#include "view/paint/canvas.hpp"
#include "view/paint/painter.hpp"

namespace dusk {
namespace {

bool is_danger(Colour colour) { return std::ranges::count(colour::danger, colour) > 0; }

/// The part of a baked sheet, which is indexed.
bool has_danger(const SDL_Surface& sheet, Box part) {
    std::array<bool, 256> is_marked{};
    for (int index = 0; index < sheet.format->palette->ncolors; ++index) {
        const SDL_Color& each = sheet.format->palette->colors[index];
        is_marked.at(index) = is_danger({Uint32{each.r} << 16U | Uint32{each.g} << 8U | each.b});
    }
    for (int y = part.top; y < part.bottom; ++y) {
        const Uint8* row = static_cast<const Uint8*>(sheet.pixels) + std::ptrdiff_t{y} * sheet.pitch;
        if (std::any_of(row + part.left, row + part.right, [&](Uint8 index) { return is_marked[index]; })) return true;
    }
    return false;
}

/// Each is "atlas:tag", or the name of a picture that has no tags.
std::pair<std::set<std::string>, std::set<std::string>> with_and_without_danger() {
    std::pair<std::set<std::string>, std::set<std::string>> sorted;
    const std::filesystem::path sprites = project_root() / "assets/sprites";
    for (const auto& file : std::filesystem::recursive_directory_iterator(sprites)) {
        if (file.path().extension() != ".png") continue;
        const SdlHandle<SDL_Surface> sheet(IMG_Load(file.path().c_str()));
        if (sheet->format->palette == nullptr) continue;  // data, and not a picture
        const std::string name = file.path().lexically_relative(sprites).replace_extension().generic_string();
        if (!std::filesystem::exists(sprites / (name + ".json"))) {
            (has_danger(*sheet, {0, 0, sheet->w, sheet->h}) ? sorted.first : sorted.second).insert(name);
            continue;
        }
        const AtlasLayout atlas = read_atlas(sprites / (name + ".json"));
        for (const auto& [tag, frames] : atlas.tags) {
            const bool is_marked = std::ranges::any_of(
                frames.cycle, [&](int frame) { return has_danger(*sheet, atlas.frames.at(frame).area); });
            (is_marked ? sorted.first : sorted.second).insert(fmt::format("{}:{}", name, tag));
        }
    }
    return sorted;
}

TEST(Danger, its_colours_are_on_all_that_hurts_her_and_on_nothing_harmless) {
    const std::regex hurts(
        ".*:.*_arc|enemy_missiles:.*|effects:blast|lessons/props:ball|scenery/.*/trimmings:spikes.*");
    const std::regex warns("chief_ablaze:.*|enemy_marks:.*|effects:wound|objects/keg:.*|bomber:.*|chief:firepot.*");
    const auto [marked, plain] = with_and_without_danger();
    for (const std::string& name : marked)
        EXPECT_TRUE(std::regex_match(name, hurts) || std::regex_match(name, warns)) << name;
    for (const std::string& name : plain) EXPECT_FALSE(std::regex_match(name, hurts)) << name;
    EXPECT_THAT(marked, testing::Contains("enemy_missiles:fire"));
}

}  // namespace
}  // namespace dusk
