#include "view/paint/painter.hpp"

#include <algorithm>
#include <vector>

#include "view/paint/sdl_calls.hpp"

namespace dusk {
namespace {

bool is_empty(Box box) { return box.right <= box.left || box.bottom <= box.top; }
Uint8 to_byte(int alpha) { return static_cast<Uint8>(std::clamp(alpha, 0, opaque)); }

/// One of the nine parts into which a border cuts a box.
Box ninth(Box box, int border, int column, int row) {
    const std::array xs{box.left, box.left + border, box.right - border, box.right};
    const std::array ys{box.top, box.top + border, box.bottom - border, box.bottom};
    return {xs[column], ys[row], xs[column + 1], ys[row + 1]};
}

}  // namespace

void Painter::sprite(Sprite sprite, Vec origin, const Brush& brush) {
    const Box area = sprite.bounds(brush.facing).moved(origin);
    copy(sprite, box_at({}, size_of(area)), area, brush);
}

void Painter::nine_slice(Sprite sprite, Box area, int border) {
    const Box whole = box_at({}, size_of(sprite.bounds()));
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            copy(sprite, ninth(whole, border, column, row), ninth(area, border, column, row), {});
        }
    }
}

void Painter::copy(Sprite sprite, Box from, Box to, const Brush& brush) {
    if (is_empty(from) || is_empty(to) || !to.overlaps(clip_) || brush.alpha <= 0) return;
    const Atlas::FrameTexture& frame = sprite.atlas->texture(sprite.index, brush.facing < 0, brush.flat.has_value());
    SDL_Texture* texture = frame.texture.get();
    const Colour tone = brush.flat.value_or(shade_);
    SDL_SetTextureColorMod(texture, tone.red(), tone.green(), tone.blue());
    const int alpha = brush.alpha * fade_ / opaque;
    SDL_SetTextureAlphaMod(texture, to_byte(alpha));
    const SDL_BlendMode covering = frame.opaque && alpha >= opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    SDL_SetTextureBlendMode(texture, brush.additive ? SDL_BLENDMODE_ADD : covering);

    const SDL_Rect source = to_rect(from);
    const SDL_Rect target = to_rect(to);
    SDL_RenderCopy(renderer_, texture, &source, &target);
}

void Painter::texture(SDL_Texture* texture, Box area) {
    if (!area.overlaps(clip_)) return;
    const SDL_Rect target = to_rect(area);
    SDL_RenderCopy(renderer_, texture, nullptr, &target);
}

void Painter::stencil(SDL_Texture* texture, Box area, Colour colour, int alpha) {
    if (is_empty(area)) return;
    SDL_SetTextureColorMod(texture, colour.red(), colour.green(), colour.blue());
    SDL_SetTextureAlphaMod(texture, to_byte(alpha * fade_ / opaque));
    this->texture(texture, area);
}

void Painter::fill(Box area, Colour colour, int alpha) {
    if (is_empty(area) || !area.overlaps(clip_) || alpha <= 0) return;
    use(colour, alpha * fade_ / opaque);
    const SDL_Rect rect = to_rect(area);
    SDL_RenderFillRect(renderer_, &rect);
}

void Painter::tint(Box area, Colour colour, int strength) {
    if (is_empty(area) || strength <= 0) return;
    const auto weakened = [&](int channel) { return to_byte(opaque - (opaque - channel) * strength / opaque); };
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_MOD);
    SDL_SetRenderDrawColor(renderer_, weakened(colour.red()), weakened(colour.green()), weakened(colour.blue()),
                           opaque);
    const SDL_Rect rect = to_rect(area);
    SDL_RenderFillRect(renderer_, &rect);
}

void Painter::outline(Box area, Colour colour) {
    if (is_empty(area)) return;
    fill({area.left, area.top, area.right, area.top + 1}, colour);
    fill({area.left, area.bottom - 1, area.right, area.bottom}, colour);
    fill({area.left, area.top, area.left + 1, area.bottom}, colour);
    fill({area.right - 1, area.top, area.right, area.bottom}, colour);
}

void Painter::line(Vec from, Vec to, Colour colour) {
    use(colour, opaque);
    SDL_RenderDrawLine(renderer_, from.x, from.y, to.x, to.y);
}

void Painter::clip(Box area) {
    clip_ = is_empty(area) ? Box{} : area;
    const SDL_Rect rect = to_rect(clip_);
    SDL_RenderSetClipRect(renderer_, area == whole_picture ? nullptr : &rect);
}

// Reading the picture back is slow on a graphics card, but a close-up is rare and nothing else need know of it.
void Painter::magnify(Box area) {
    const SDL_Rect from = to_rect(area);
    const int pitch = from.w * static_cast<int>(sizeof(Uint32));
    std::vector<Uint32> pixels(static_cast<std::size_t>(from.w) * from.h);
    const SdlHandle<SDL_Texture> part(
        SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STATIC, from.w, from.h));
    if (!part || SDL_RenderReadPixels(renderer_, &from, SDL_PIXELFORMAT_RGB888, pixels.data(), pitch) != 0) return;
    SDL_UpdateTexture(part.get(), nullptr, pixels.data(), pitch);
    SDL_SetTextureScaleMode(part.get(), SDL_ScaleModeNearest);
    texture(part.get(), whole_picture);
}

void Painter::use(Colour colour, int alpha) {
    SDL_SetRenderDrawBlendMode(renderer_, alpha >= opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, colour.red() * shade_.red() / opaque, colour.green() * shade_.green() / opaque,
                           colour.blue() * shade_.blue() / opaque, to_byte(alpha));
}

}  // namespace dusk
