#include "view/paint/sdl_handle.hpp"

#include <SDL.h>

namespace dusk {

void FreePicture::operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
void FreePicture::operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
void FreePicture::operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }

}  // namespace dusk
