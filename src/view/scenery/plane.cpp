#include "view/scenery/plane.hpp"

#include <algorithm>
#include <cstring>
#include <ranges>
#include <utility>

namespace dusk {
namespace {

constexpr Vec piece_size{160, 20};

}  // namespace

Plane::Plane(const Image& image, Daylight light)
    : light_(std::move(light)),
      size_(image.size()),
      own_palette_(image.palette()),
      floor_top_(size_.y),
      solid_top_(size_.y) {
    find_floor(image);
    for (int y = 0; y < floor_top_; y += piece_size.y) {
        for (int x = 0; x < size_.x; x += piece_size.x) {
            PackedImage piece(image,
                              {x, y, std::min(x + piece_size.x, size_.x), std::min(y + piece_size.y, floor_top_)});
            if (piece.painted_part() != Box{}) pieces_.push_back({{x, y}, std::move(piece)});
        }
    }
}

void Plane::find_floor(const Image& image) {
    floor_ = image[{0, size_.y - 1}];
    if (!is_opaque(floor_)) return;
    const auto row_is = [&](int y, const auto& test) {
        return std::ranges::all_of(std::views::iota(0, size_.x), [&](int x) { return test(image[{x, y}]); });
    };
    if (!row_is(size_.y - 1, [this](Pixel pixel) { return pixel == floor_; })) return;
    const std::size_t bytes = size_.x * (own_palette_ ? 1 : sizeof(Pixel));
    while (floor_top_ > 0 && std::memcmp(image.row(floor_top_ - 1).data(), image.row(size_.y - 1).data(), bytes) == 0)
        --floor_top_;
    solid_top_ = floor_top_;
    while (solid_top_ > 0 && row_is(solid_top_ - 1, is_opaque)) --solid_top_;
}

void Plane::draw(Painter& painter, Vec foot, int progress, int hidden_from) const {
    const Palette* colours = colours_at(progress);
    const int top = foot.y - size_.y;
    for (int left = -wrapped(-foot.x, size_.x); left < picture_width; left += size_.x) {
        for (const Piece& piece : pieces_) {
            if (top + piece.corner.y < hidden_from) painter.image(piece.image, piece.corner + Vec{left, top}, colours);
        }
    }
    if (!has_floor()) return;
    const Pixel floor = colours != nullptr ? light_.lit(floor_, progress) : floor_;
    painter.fill({0, top + floor_top_, picture_width, hidden_from}, Colour{floor & 0xffffffU});
}

int Plane::hides_from(Vec foot) const { return has_floor() ? foot.y - size_.y + solid_top_ : picture_height; }

const Palette* Plane::colours_at(int progress) const {
    if (!own_palette_) return nullptr;
    if (std::exchange(lit_for_, progress) != progress) {
        std::ranges::transform(*own_palette_, lit_.begin(),
                               [&](Pixel own) { return is_clear(own) ? own : light_.lit(own, progress); });
    }
    return &lit_;
}

}  // namespace dusk
