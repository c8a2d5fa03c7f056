// Sprite sheets. A frame is drawn from its "origin" slice, or from its top left if the sheet has none.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "view/paint/packaged_font.hpp"
#include "view/paint/preloader.hpp"
#include "view/paint/sprite_sheet.hpp"

namespace dusk {

class Atlas;

/// One frame. Like an Animation, it is a cheap handle that lasts until its Atlases end or forget its atlas.
struct Sprite {
    const Atlas* atlas = nullptr;
    int index = 0;

    const AtlasFrame& frame() const;
    const PackedImage& image() const;
    Vec origin() const;
    /// What it paints, from its origin, for one who faces right (1) or left (-1).
    Box bounds(int facing = 1) const;
    /// How far its "right" slice is from its origin, or else the width of a canvas that is its own.
    std::optional<int> stated_width() const;
    int width() const { return stated_width().value_or(bounds().right); }
    /// From the top left. None if this frame has no such slice.
    std::optional<Vec> slice(std::string_view name) const;
    /// A slice, from the origin. Throws FileError if this frame has no such slice.
    Vec anchor(std::string_view name, int facing = 1) const;
};

/// The frames of one tag.
class Animation {
public:
    Animation() = default;
    Animation(const Atlas& atlas, const AtlasTag& tag) : atlas_(&atlas), order_(tag.cycle), timed_(tag.timed) {}

    int count() const { return static_cast<int>(order_.size()); }
    /// Any number will do: it wraps round.
    Sprite operator[](int number) const;

    /// Throws FileError unless every frame has this slice.
    void require_anchor(std::string_view name) const;

    // Timed by the frames' own durations, and the tag's `repeat`.
    int ticks() const;
    Sprite looped(int age) const;
    Sprite once(int age) const;

    // Stretched, with an equal share for each frame, and held at both ends.
    Sprite over(int age, int duration) const;

private:
    long long milliseconds() const;
    Sprite at_millisecond(long long time) const;

    const Atlas* atlas_ = nullptr;
    std::span<const int> order_;
    std::span<const int> timed_;
};

/// A tag that the top copy of an atlas lacks comes from the copy in the next asset folder.
class Atlas {
public:
    /// `copies` are the JSON files, the top one first, and `sheet` was read from that one.
    Atlas(std::vector<std::filesystem::path> copies, std::shared_ptr<const SpriteSheet> sheet)
        : copies_(std::move(copies)), sheet_(std::move(sheet)) {}
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;

    bool has(std::string_view tag) const { return holder_of(tag) != nullptr; }
    std::set<std::string> tags() const;
    /// Throws FileError if there is no such tag.
    Animation animation(std::string_view tag) const;
    Sprite sprite(std::string_view tag) const { return animation(tag)[0]; }

    const std::filesystem::path& file() const { return copies_.front(); }
    const PackedImage& image(int frame) const { return *sheet_->images[frame]; }
    const AtlasLayout& layout() const { return sheet_->layout; }

private:
    /// Null for the lowest. It is loaded only when it is needed, as a whole copy seldom lacks a tag.
    const Atlas* beneath() const;
    const Atlas* holder_of(std::string_view tag) const;

    std::vector<std::filesystem::path> copies_;  // its own file first
    mutable std::unique_ptr<Atlas> beneath_;
    std::shared_ptr<const SpriteSheet> sheet_;
};

/// Loads each atlas of assets/sprites once. The view has it forget those of enemies and themes at a change of level.
class Atlases {
public:
    explicit Atlases(const AssetFolders& assets) : folders_(assets / "sprites") {}

    /// `name` is the file's, without ".json". Throws FileError.
    const Atlas& atlas(std::string_view name);
    /// Has it read on a second thread, so that `atlas` need not wait. Any fault is thrown there, and not here.
    void preload(const std::string& name);
    /// Gives back its room. Its sprites and animations must not be used again.
    void forget(const std::string& name);

    /// All the fonts share it.
    PackagedFont& packaged_font() { return packaged_font_; }

    const AssetFolders& folders() const { return folders_; }

private:
    AssetFolders folders_;
    std::map<std::string, Atlas, std::less<>> loaded_;
    std::map<std::string, Preloaded<SpriteSheet>, std::less<>> preloaded_;
    Preloader preloader_;
    PackagedFont packaged_font_;
};

}  // namespace dusk
