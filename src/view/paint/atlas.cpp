#include "view/paint/atlas.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/file_error.hpp"

namespace dusk {
namespace {

long long to_milliseconds(int ticks) { return ticks * 1000LL / ticks_per_second; }

}  // namespace

const AtlasFrame& Sprite::frame() const { return atlas->layout().frames[index]; }

const PackedImage& Sprite::image() const { return atlas->image(index); }

Vec Sprite::origin() const { return frame().origin; }

std::optional<Vec> Sprite::slice(std::string_view name) const {
    const auto found = atlas->layout().slices.find(name);
    return found != atlas->layout().slices.end() ? found->second.on(index) : std::nullopt;
}

Box Sprite::bounds(int facing) const {
    const Box& area = frame().area;
    return area.moved(frame().trimmed - origin() - Vec{area.left, area.top}).placed({}, facing);
}

std::optional<int> Sprite::stated_width() const {
    if (slice("right")) return anchor("right").x;
    if (atlas->layout().has_one_canvas) return std::nullopt;
    return frame().canvas.x;
}

Vec Sprite::anchor(std::string_view name, int facing) const {
    const std::optional<Vec> found = slice(name);
    if (!found) {
        throw FileError(atlas->file(), 1, fmt::format("frame {} has no slice '{}'; the game needs one", index, name));
    }
    const Vec offset = *found - origin();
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

const Atlas* Atlas::beneath() const {
    if (!beneath_ && copies_.size() > 1) {
        beneath_ = std::make_unique<Atlas>(std::vector(copies_.begin() + 1, copies_.end()),
                                           std::make_shared<const SpriteSheet>(copies_[1], copies_[1].parent_path()));
    }
    return beneath_.get();
}

const Atlas* Atlas::holder_of(std::string_view tag) const {
    const Atlas* holder = this;
    while (holder != nullptr && !holder->layout().tags.contains(tag)) holder = holder->beneath();
    return holder;
}

std::set<std::string> Atlas::tags() const {
    std::set<std::string> names = beneath() != nullptr ? beneath()->tags() : std::set<std::string>();
    for (const auto& [name, frames] : layout().tags) names.insert(name);
    return names;
}

Animation Atlas::animation(std::string_view tag) const {
    const Atlas* holder = holder_of(tag);
    if (holder == nullptr) throw FileError(file(), 1, fmt::format("has no tag '{}'; the game needs one", tag));
    return {*holder, holder->layout().tags.find(tag)->second};
}

void Atlases::preload(const std::string& name) {
    if (loaded_.contains(name) || preloaded_.contains(name)) return;
    const std::filesystem::path file = name + ".json";
    const AssetFolders folder = folders_ / file.parent_path();
    preloaded_[name] = preloader_.build<SpriteSheet>(folder.find(file.filename()), folder);
}

void Atlases::forget(const std::string& name) {
    loaded_.erase(name);
    preloaded_.erase(name);
}

const Atlas& Atlases::atlas(std::string_view name) {
    if (const auto loaded = loaded_.find(name); loaded != loaded_.end()) return loaded->second;
    const std::filesystem::path file = std::string(name) + ".json";
    const AssetFolders folder = folders_ / file.parent_path();
    const std::vector<std::filesystem::path> copies = folder.find_all(file.filename());
    const auto preloaded = preloaded_.find(name);
    const auto sheet = preloaded != preloaded_.end() ? preloaded->second.get()
                                                     : std::make_shared<const SpriteSheet>(copies.front(), folder);
    return loaded_.try_emplace(std::string(name), copies, sheet).first->second;
}

}  // namespace dusk
