#include "view/scenery/plane.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace dusk {

Plane::Plane(const Image& image, Daylight light)
    : light_(std::move(light)), size_(image.size()), own_palette_(image.palette()), floor_top_(size_.y) {
    find_floor(image);
    above_floor_ = PackedImage(image, {0, 0, size_.x, floor_top_});
}

void Plane::find_floor(const Image& image) {
    floor_ = image[{0, size_.y - 1}];
    if (!is_opaque(floor_)) return;
    for (int x = 1; x < size_.x; ++x) {
        if (image[{x, size_.y - 1}] != floor_) return;
    }
    const std::size_t bytes = size_.x * (own_palette_ ? 1 : sizeof(Pixel));
    while (floor_top_ > 0 && std::memcmp(image.row(floor_top_ - 1).data(), image.row(size_.y - 1).data(), bytes) == 0)
        --floor_top_;
}

void Plane::draw(Painter& painter, Vec foot, int progress) const {
    const Palette* colours = colours_at(progress);
    const int top = foot.y - size_.y;
    for (int left = -wrapped(-foot.x, size_.x); left < picture_width; left += size_.x)
        painter.image(above_floor_, {left, top}, colours);
    if (floor_top_ == size_.y) return;
    const Pixel floor = colours != nullptr ? light_.lit(floor_, progress) : floor_;
    painter.fill({0, top + floor_top_, picture_width, picture_height}, Colour{floor & 0xffffffU});
}

const Palette* Plane::colours_at(int progress) const {
    if (!own_palette_) return nullptr;
    if (std::exchange(lit_for_, progress) != progress) {
        std::ranges::transform(*own_palette_, lit_.begin(),
                               [&](Pixel own) { return is_clear(own) ? 0 : light_.lit(own, progress); });
    }
    return &lit_;
}

}  // namespace dusk
