#include "view/paint/atlas.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "view/paint/sdl_calls.hpp"

namespace dusk {
namespace {

constexpr Uint32 alpha_bits = 0xff000000;

/// Part of a sheet, in full colour. Null if there is no memory for it.
SdlHandle<SDL_Surface> cut_out(SDL_Surface* sheet, Box area) {
    const SDL_Rect from = to_rect(area);
    SdlHandle<SDL_Surface> part(SDL_CreateRGBSurfaceWithFormat(0, from.w, from.h, 32, SDL_PIXELFORMAT_ARGB8888));
    SDL_SetSurfaceBlendMode(sheet, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(sheet, &from, part.get(), nullptr);
    return part;
}

std::span<Uint32> row_of(const SDL_Surface& surface, int y) {
    const std::ptrdiff_t stride = surface.pitch / surface.format->BytesPerPixel;
    return {static_cast<Uint32*>(surface.pixels) + y * stride, static_cast<std::size_t>(surface.w)};
}

long long to_milliseconds(int ticks) { return ticks * 1000LL / ticks_per_second; }

}  // namespace

const AtlasFrame& Sprite::frame() const { return atlas->layout().frames[index]; }

Vec Sprite::origin() const {
    const auto found = frame().anchors.find(std::string_view("origin"));
    return found == frame().anchors.end() ? Vec{} : found->second;
}

Box Sprite::bounds(int facing) const {
    const Box& area = frame().area;
    return area.moved(frame().trimmed - origin() - Vec{area.left, area.top}).placed({}, facing);
}

Vec Sprite::anchor(std::string_view name, int facing) const {
    const auto found = frame().anchors.find(name);
    if (found == frame().anchors.end()) {
        throw FileError(atlas->file(), 1, fmt::format("frame {} has no slice '{}'; the game needs one", index, name));
    }
    const Vec offset = found->second - origin();
    return {offset.x * facing, offset.y};
}

Sprite Animation::operator[](int number) const { return {atlas_, order_[wrapped(number, count())]}; }

int Animation::ticks() const { return static_cast<int>((milliseconds() * 1LL * ticks_per_second + 999) / 1000); }

Sprite Animation::looped(int age) const {
    const int length = milliseconds();
    return at_millisecond((to_milliseconds(age) % length + length) % length);
}

Sprite Animation::once(int age) const { return at_millisecond(to_milliseconds(age)); }

Sprite Animation::over(int age, int duration) const {
    return (*this)[std::clamp(age * count() / std::max(duration, 1), 0, count() - 1)];
}

int Animation::milliseconds() const {
    int total = 0;
    for (const int index : order_) total += atlas_->layout().frames[index].milliseconds;
    return total;
}

Sprite Animation::at_millisecond(long long time) const {
    for (const int index : order_) {
        time -= atlas_->layout().frames[index].milliseconds;
        if (time < 0) return {atlas_, index};
    }
    return {atlas_, order_.back()};
}

Atlas::Atlas(SDL_Renderer* renderer, std::filesystem::path file)
    : renderer_(renderer), file_(std::move(file)), layout_(read_atlas(file_)), sheet_(load_image(layout_.image)) {
    for (const AtlasFrame& frame : layout_.frames) {
        const Box& area = frame.area;
        if (area.left < 0 || area.top < 0 || area.right > sheet_->w || area.bottom > sheet_->h) {
            throw FileError(file_, 1,
                            fmt::format("frame {} lies outside its {}x{} image; export the two together",
                                        cuttings_.size(), sheet_->w, sheet_->h));
        }
        cuttings_.emplace_back();
    }
}

Animation Atlas::animation(std::string_view tag) const {
    const auto found = layout_.tags.find(tag);
    if (found == layout_.tags.end()) throw FileError(file_, 1, fmt::format("has no tag '{}'; the game needs one", tag));
    return {*this, found->second};
}

const Atlas::Cutting& Atlas::cutting(int frame, bool mirrored, bool silhouette) const {
    Cutting& made = cuttings_[frame][(mirrored ? 1 : 0) + (silhouette ? 2 : 0)];
    if (made.texture) return made;

    const auto pixels = cut_out(sheet_.get(), layout_.frames[frame].area);
    made.opaque = true;
    for (int y = 0; pixels && y < pixels->h; ++y) {
        const auto row = row_of(*pixels, y);
        if (mirrored) std::ranges::reverse(row);
        for (Uint32& pixel : row) {
            if (silhouette) pixel |= ~alpha_bits;
            if (pixel < alpha_bits) made.opaque = false;
        }
    }
    made.texture.reset(SDL_CreateTextureFromSurface(renderer_, pixels.get()));
    if (!made.texture) throw FileError(file_, 1, fmt::format("cannot draw frame {}: {}", frame, SDL_GetError()));
    return made;
}

void Atlases::free_textures() {
    for (auto& [name, loaded] : loaded_) {
        for (auto& forms : loaded.cuttings_) forms = {};
    }
}

const Atlas& Atlases::atlas(const std::string& name) {
    if (const auto loaded = loaded_.find(name); loaded != loaded_.end()) return loaded->second;
    return loaded_.try_emplace(name, renderer_, folders_.find(name + ".json")).first->second;
}

}  // namespace dusk
