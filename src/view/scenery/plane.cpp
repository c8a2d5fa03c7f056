#include "view/scenery/plane.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "view/paint/sdl_calls.hpp"

namespace dusk {
namespace {

constexpr Vec plane_patch{128, 16};  // small enough that most patches are either empty or solid

bool has_palette(const SDL_Surface& image) { return image.format->format == SDL_PIXELFORMAT_INDEX8; }

const Uint8* bytes_at(const SDL_Surface& image, Vec at) {
    return static_cast<const Uint8*>(image.pixels) + std::ptrdiff_t{at.y} * image.pitch +
           std::ptrdiff_t{at.x} * image.format->BytesPerPixel;
}

SdlHandle<SDL_Surface> load_plane(const std::filesystem::path& file) {
    SdlHandle<SDL_Surface> image = load_image(file);
    if (!has_palette(*image)) image.reset(SDL_ConvertSurfaceFormat(image.get(), SDL_PIXELFORMAT_ARGB8888, 0));
    if (!image) throw FileError(file, 1, std::string("cannot use this image: ") + SDL_GetError());
    return image;
}

}  // namespace

Plane::Plane(SDL_Renderer* renderer, const std::filesystem::path& file, Daylight light)
    : renderer_(renderer), image_(load_plane(file)), light_(std::move(light)), size_{image_->w, image_->h} {
    relight(0);
    solid_top_ = floor_top_ = size_.y;
    const Bitmap::Pixel last = pixels_in({0, size_.y - 1, 1, size_.y})[{}];
    if (!Bitmap::is_opaque(last)) return;
    const int step = image_->format->BytesPerPixel;
    const auto is_like_last = [&](int y) {
        const Uint8* row = bytes_at(*image_, {0, y});
        return std::memcmp(row, bytes_at(*image_, {0, size_.y - 1}), step) == 0 &&
               std::equal(row + step, row + std::ptrdiff_t{size_.x} * step, row);
    };
    const auto is_solid = [&](int y) {
        const Bitmap row = pixels_in({0, y, size_.x, y + 1});
        return std::all_of(&row[{}], &row[{}] + size_.x, Bitmap::is_opaque);
    };
    while (floor_top_ > 0 && is_like_last(floor_top_ - 1)) --floor_top_;
    solid_top_ = floor_top_;
    while (has_floor() && solid_top_ > 0 && is_solid(solid_top_ - 1)) --solid_top_;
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
    const Bitmap::Pixel floor = pixels_in({0, size_.y - 1, 1, size_.y})[{}];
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
            if (!patch) patch.emplace(renderer_, pixels_in(area), box_at({}, size_of(area)));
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
    if (!has_palette(*image_)) return;
    const SDL_Palette& own = *image_->format->palette;
    for (int index = 0; index < own.ncolors; ++index) {
        const auto [red, green, blue, alpha] = own.colors[index];
        const Bitmap::Pixel colour = Uint32{alpha} << 24U | Uint32{red} << 16U | Uint32{green} << 8U | blue;
        palette_.at(static_cast<std::size_t>(index)) = light_.lit(colour, progress);
    }
    if (Uint32 clear = 0; SDL_GetColorKey(image_.get(), &clear) == 0) palette_.at(clear) = 0;
}

Bitmap Plane::pixels_in(Box area) const {
    Bitmap out(size_of(area));
    const int width = out.size().x;
    for (int y = area.top; y < area.bottom; ++y) {
        const Uint8* from = bytes_at(*image_, {area.left, y});
        Bitmap::Pixel* to = &out[{0, y - area.top}];
        if (has_palette(*image_)) {
            std::transform(from, from + width, to, [&](Uint8 index) { return palette_[index]; });
        } else {
            std::memcpy(to, from, static_cast<std::size_t>(width) * sizeof(Bitmap::Pixel));
        }
    }
    return out;
}

}  // namespace dusk
