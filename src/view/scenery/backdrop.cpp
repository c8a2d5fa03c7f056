#include "view/scenery/backdrop.hpp"

#include <algorithm>
#include <string>

namespace dusk {
namespace {

constexpr Vec plane_patch{128, 32};  // small enough that most patches are either empty or solid
constexpr int highest_climb = 1000;  // the sky has no more to show
constexpr int deepest_descent = 200;

bool is_all(const Bitmap& bitmap, int y, Bitmap::Pixel colour) {
    const Bitmap::Pixel* row = &bitmap[{0, y}];
    return std::count(row, row + bitmap.size().x, colour) == bitmap.size().x;
}

}  // namespace

Plane::Plane(SDL_Renderer* renderer, const std::filesystem::path& file) {
    const Bitmap bitmap(file);
    size_ = bitmap.size();
    const Bitmap::Pixel last = bitmap[{0, size_.y - 1}];
    floor_top_ = size_.y;
    while (floor_top_ > 0 && is_all(bitmap, floor_top_ - 1, last)) --floor_top_;
    if (floor_top_ < size_.y && Bitmap::is_opaque(last)) floor_ = Colour{last & 0xffffffU};

    for (int y = 0; y < floor_top_; y += plane_patch.y) {
        for (int x = 0; x < size_.x; x += plane_patch.x) {
            Patch patch(renderer, bitmap,
                        {x, y, std::min(x + plane_patch.x, size_.x), std::min(y + plane_patch.y, floor_top_)});
            if (!patch.is_empty()) patches_.push_back(std::move(patch));
        }
    }
}

void Plane::draw(Painter& painter, Vec foot, int hidden_from) const {
    const int top = foot.y - size_.y;
    for (int left = -wrapped(-foot.x, size_.x); left < picture_width; left += size_.x) {
        for (const Patch& patch : patches_) {
            if (top + patch.area().top >= hidden_from) break;
            patch.draw(painter, {left, top});
        }
    }
    if (floor_) painter.fill({0, top + floor_top_, picture_width, hidden_from}, *floor_);
}

int Plane::hides_from(Vec foot) const { return floor_ ? foot.y - size_.y + floor_top_ : picture_height; }

Backdrop::Backdrop(SDL_Renderer* renderer, const AssetFolders& folder, std::span<const Parallax> layers)
    : layers_(layers) {
    planes_.reserve(layers.size());
    for (const Parallax& parallax : layers)
        planes_.emplace_back(renderer, folder.find(std::string(parallax.name) + ".png"));
}

void Backdrop::draw(Painter& painter, Vec travel, int ticks, const Air& air) const {
    const int climb = std::clamp(-travel.y, -deepest_descent, highest_climb);
    const auto foot = [&](std::size_t plane) {
        const Parallax& parallax = layers_[plane];
        return Vec{-floor_div(travel.x * parallax.percent.x, 100) - blown(parallax.wind, ticks),
                   picture_height + floor_div(climb * parallax.percent.y, 100)};
    };
    for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
        int hidden_from = picture_height;
        for (std::size_t nearer = plane + 1; nearer < planes_.size(); ++nearer) {
            hidden_from = std::min(hidden_from, planes_[nearer].hides_from(foot(nearer)));
        }
        planes_[plane].draw(painter, foot(plane), hidden_from);
        if (layers_[plane].has_birds) air.draw_birds(painter, travel, ticks);
    }
}

}  // namespace dusk
