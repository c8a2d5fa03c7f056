#pragma once

#include <memory>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;

namespace dusk {

struct SdlDeleter {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
};

/// Owns a renderer, a surface or a texture, without bringing SDL's headers into every file that draws.
template <class Resource>
using SdlHandle = std::unique_ptr<Resource, SdlDeleter>;

}  // namespace dusk
