#include "view/paint/sdl_handle.hpp"

#include <SDL.h>

namespace dusk {

void SdlDeleter::operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
void SdlDeleter::operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
void SdlDeleter::operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }

}  // namespace dusk
