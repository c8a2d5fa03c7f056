#include "view/scenery/plane.hpp"

#include <algorithm>
#include <utility>

namespace dusk {
namespace {

constexpr Vec plane_patch{128, 16};  // small enough that most patches are either empty or solid

}  // namespace

Plane::Plane(SDL_Renderer* renderer, std::shared_ptr<const PackedImage> image, Daylight light)
    : renderer_(renderer), image_(std::move(image)), light_(std::move(light)), size_(image_->size()) {
    relight(0);
    solid_top_ = floor_top_ = size_.y;
    const Pixel last = pixels_in({0, size_.y - 1, 1, size_.y})[{}];
    if (!Bitmap::is_opaque(last)) return;
    const auto row_is = [&](int y, const auto& test) {
        const Bitmap row = pixels_in({0, y, size_.x, y + 1});
        return std::ranges::all_of(row.row(0), test);
    };
    while (floor_top_ > 0 && row_is(floor_top_ - 1, [last](Pixel pixel) { return pixel == last; })) --floor_top_;
    solid_top_ = floor_top_;
    const auto is_opaque = [](Pixel pixel) { return Bitmap::is_opaque(pixel); };
    while (has_floor() && solid_top_ > 0 && row_is(solid_top_ - 1, is_opaque)) --solid_top_;
}

void Plane::draw(Painter& painter, Vec foot, int progress, int hidden_from) const {
    if (progress != progress_) relight(progress);
    const int top = foot.y - size_.y;
    for (int left = -wrapped(-foot.x, size_.x); left < picture_width; left += size_.x) {
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            const int x = left + static_cast<int>(index) * plane_patch.x;
            if (x > -plane_patch.x && x < picture_width) draw_column(painter, index, {x, top}, hidden_from);
        }
    }
    for (Column& column : columns_) {
        if (!std::exchange(column.is_in_view, false)) column.patches.clear();
    }
    if (!has_floor()) return;
    const Pixel floor = pixels_in({0, size_.y - 1, 1, size_.y})[{}];
    painter.fill({0, top + floor_top_, picture_width, hidden_from}, Colour{floor & 0xffffffU});
}

void Plane::draw_column(Painter& painter, std::size_t index, Vec corner, int hidden_from) const {
    Column& column = columns_[index];
    column.is_in_view = true;
    column.patches.resize(static_cast<std::size_t>(ceil_div(floor_top_, plane_patch.y)));
    const int left = static_cast<int>(index) * plane_patch.x;
    int y = 0;
    for (std::optional<Patch>& patch : column.patches) {
        if (corner.y + y > -plane_patch.y && corner.y + y < std::min(hidden_from, picture_height)) {
            const Box area{left, y, std::min(left + plane_patch.x, size_.x), std::min(y + plane_patch.y, floor_top_)};
            if (!patch) patch.emplace(renderer_, pixels_in(area));
            patch->draw(painter, corner + Vec{0, y});
        }
        y += plane_patch.y;
    }
}

int Plane::hides_from(Vec foot) const { return has_floor() ? foot.y - size_.y + solid_top_ : picture_height; }

void Plane::relight(int progress) const {
    progress_ = progress;
    columns_.clear();
    columns_.resize(static_cast<std::size_t>(ceil_div(size_.x, plane_patch.x)));
    std::ranges::transform(image_->palette(), palette_.begin(),
                           [&](Pixel own) { return own == 0 ? own : light_.lit(own, progress); });
}

}  // namespace dusk
