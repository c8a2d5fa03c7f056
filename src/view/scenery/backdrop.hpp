// The sky, and the planes of mountains, mist and woods that slide past behind a level.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "content/asset_folders.hpp"
#include "view/scenery/air.hpp"
#include "view/scenery/bitmap.hpp"

namespace dusk {

/// A picture that repeats sideways without end. Below its lower edge its last row goes on, if that is one colour.
class Plane {
public:
    /// Throws FileError.
    Plane(SDL_Renderer* renderer, const std::filesystem::path& file);

    /// `foot` is where its bottom left goes. A nearer plane will hide all that lies below `hidden_from`.
    void draw(Painter& painter, Vec foot, int hidden_from = picture_height) const;
    /// The row of the picture from which it hides all that is behind it.
    int hides_from(Vec foot) const;

private:
    Vec size_;
    int floor_top_ = 0;
    std::optional<Colour> floor_;
    std::vector<Patch> patches_;
};

/// How one plane slides.
struct Parallax {
    std::string_view name;
    Vec percent{};  // of the camera's motion
    int wind = 0;   // px a minute
    bool has_birds = false;
};

class Backdrop {
public:
    /// `folder` has a PNG for each of the layers, which must outlive it. Throws FileError.
    Backdrop(SDL_Renderer* renderer, const AssetFolders& folder, std::span<const Parallax> layers);

    /// `travel` is how far the camera has come, in pixels, from the place that the planes were composed for.
    void draw(Painter& painter, Vec travel, int ticks, const Air& air) const;

private:
    std::span<const Parallax> layers_;
    std::vector<Plane> planes_;
};

}  // namespace dusk
