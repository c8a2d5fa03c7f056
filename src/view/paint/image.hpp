#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "view/paint/pixel.hpp"
#include "view/paint/sdl_handle.hpp"

namespace dusk {

/// A PNG in memory. One that has a palette keeps it, and so takes a quarter of the room.
class Image {
public:
    /// Throws FileError.
    explicit Image(const std::filesystem::path& file);

    Vec size() const { return size_; }
    /// Null if it has none.
    const std::shared_ptr<const Palette>& palette() const { return palette_; }
    /// With a palette, a byte for each pixel.
    std::span<const std::uint8_t> row(int y) const { return bytes_.subspan(pitch_ * y, pitch_); }
    /// With none.
    std::span<const Pixel> colours_in_row(int y) const {
        return {reinterpret_cast<const Pixel*>(row(y).data()), static_cast<std::size_t>(size_.x)};
    }

    Pixel operator[](Vec at) const { return palette_ ? (*palette_)[row(at.y)[at.x]] : colours_in_row(at.y)[at.x]; }

private:
    SdlHandle<SDL_Surface> surface_;
    std::span<const std::uint8_t> bytes_;
    std::size_t pitch_ = 0;
    Vec size_;
    std::shared_ptr<const Palette> palette_;
};

}  // namespace dusk
