#include "view/scenery/patch.hpp"

#include <SDL_render.h>

namespace dusk {

Patch::Patch(SDL_Renderer* renderer, const Bitmap& bitmap) : area_(bitmap.painted_part()) {
    if (area_ == Box{}) return;
    texture_ = bitmap.to_texture(renderer, area_);
    SDL_SetTextureBlendMode(texture_.get(), bitmap.is_opaque_in(area_) ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
}

void Patch::draw(Painter& painter, Vec corner) const {
    if (texture_) painter.texture(texture_.get(), area_.moved(corner));
}

}  // namespace dusk
