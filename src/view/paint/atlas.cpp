#include "view/paint/atlas.hpp"

#include <fmt/format.h>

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

/// The smallest box round the pixels that are not clear.
Box painted_part(const SDL_Surface& pixels) {
    Box found{pixels.w, pixels.h, 0, 0};
    for (int y = 0; y < pixels.h; ++y) {
        const auto row = row_of(pixels, y);
        for (int x = 0; x < pixels.w; ++x) {
            if ((row[x] & alpha_bits) == 0) continue;
            found = {std::min(found.left, x), std::min(found.top, y), std::max(found.right, x + 1), y + 1};
        }
    }
    return found.bottom > 0 ? found : Box{};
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

std::optional<int> Sprite::stated_width() const {
    if (frame().anchors.contains(std::string_view("right"))) return anchor("right").x;
    if (atlas->layout().has_one_canvas) return std::nullopt;
    return frame().canvas.x;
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

void Animation::require_anchor(std::string_view name) const {
    for (const int index : order_) Sprite{atlas_, index}.anchor(name);
}

int Animation::ticks() const { return static_cast<int>((milliseconds() * ticks_per_second + 999) / 1000); }

Sprite Animation::looped(int age) const {
    const long long length = milliseconds();
    return at_millisecond((to_milliseconds(age) % length + length) % length);
}

Sprite Animation::once(int age) const { return at_millisecond(to_milliseconds(age)); }

Sprite Animation::over(int age, int duration) const {
    return (*this)[std::clamp(age * count() / std::max(duration, 1), 0, count() - 1)];
}

long long Animation::milliseconds() const {
    long long total = 0;
    for (const int index : timed_) total += atlas_->layout().frames[index].milliseconds;
    return total;
}

Sprite Animation::at_millisecond(long long time) const {
    for (const int index : timed_) {
        time -= atlas_->layout().frames[index].milliseconds;
        if (time < 0) return {atlas_, index};
    }
    return {atlas_, timed_.back()};
}

Atlas::Atlas(SDL_Renderer* renderer, std::vector<std::filesystem::path> copies, const AssetFolders& pictures)
    : renderer_(renderer), copies_(std::move(copies)), layout_(read_atlas(file())) {
    const bool is_beside = layout_.image.parent_path() == file().parent_path();
    sheet_ = load_image(is_beside ? pictures.find(layout_.image.filename()) : layout_.image);
    for (AtlasFrame& frame : layout_.frames) {
        const Box& area = frame.area;
        if (area.left < 0 || area.top < 0 || area.right > sheet_->w || area.bottom > sheet_->h) {
            throw FileError(file(), 1,
                            fmt::format("frame {} lies outside its {}x{} image; export the two together",
                                        cuttings_.size(), sheet_->w, sheet_->h));
        }
        if (layout_.has_one_canvas) trim(frame);
        cuttings_.emplace_back();
    }
}

/// An artist may export without trimming, and a small panel on a large canvas must still be a small panel.
void Atlas::trim(AtlasFrame& frame) const {
    const auto pixels = cut_out(sheet_.get(), frame.area);
    const Box painted = pixels ? painted_part(*pixels) : Box{};
    frame.area = painted.moved({frame.area.left, frame.area.top});
    frame.trimmed = frame.trimmed + Vec{painted.left, painted.top};
}

const Atlas* Atlas::beneath() const {
    if (!beneath_ && copies_.size() > 1) {
        beneath_ = std::make_unique<Atlas>(renderer_, std::vector(copies_.begin() + 1, copies_.end()),
                                           copies_[1].parent_path());
    }
    return beneath_.get();
}

const Atlas* Atlas::holder_of(std::string_view tag) const {
    const Atlas* holder = this;
    while (holder != nullptr && !holder->layout_.tags.contains(tag)) holder = holder->beneath();
    return holder;
}

std::set<std::string> Atlas::tags() const {
    std::set<std::string> names = beneath() != nullptr ? beneath()->tags() : std::set<std::string>();
    for (const auto& [name, frames] : layout_.tags) names.insert(name);
    return names;
}

Animation Atlas::animation(std::string_view tag) const {
    const Atlas* holder = holder_of(tag);
    if (holder == nullptr) throw FileError(file(), 1, fmt::format("has no tag '{}'; the game needs one", tag));
    return {*holder, holder->layout_.tags.find(tag)->second};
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
    if (!made.texture) throw FileError(file(), 1, fmt::format("cannot draw frame {}: {}", frame, SDL_GetError()));
    return made;
}

void Atlas::free_textures() {
    for (auto& forms : cuttings_) forms = {};
    if (beneath_) beneath_->free_textures();
}

void Atlases::free_textures() {
    for (auto& [name, loaded] : loaded_) loaded.free_textures();
}

const Atlas& Atlases::atlas(const std::string& name) {
    if (const auto loaded = loaded_.find(name); loaded != loaded_.end()) return loaded->second;
    const std::filesystem::path file = name + ".json";
    const AssetFolders folder = folders_ / file.parent_path();
    return loaded_.try_emplace(name, renderer_, folder.find_all(file.filename()), folder).first->second;
}

}  // namespace dusk
