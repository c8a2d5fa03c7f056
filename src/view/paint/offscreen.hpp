#pragma once

#include <filesystem>
#include <vector>

#include "view/paint/painter.hpp"
#include "view/paint/sdl_handle.hpp"

namespace dusk {

/// A picture in memory, for screenshots and tests. It needs no display and no SDL_Init.
/// It must outlive whatever is built on its renderer.
class Offscreen {
public:
    Offscreen();

    SDL_Renderer* renderer() const { return renderer_.get(); }
    /// Row by row.
    std::vector<Colour> pixels(Box area) const;
    Colour pixel(Vec at) const { return pixels(box_at(at, {1, 1})).front(); }
    /// Writes a PNG. Throws FileError.
    void save(const std::filesystem::path& file) const;

private:
    SdlHandle<SDL_Surface> surface_;
    SdlHandle<SDL_Renderer> renderer_;
};

}  // namespace dusk
