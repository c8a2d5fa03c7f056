#include "view/paint/packaged_font.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "platform/platform.hpp"

namespace dusk {
namespace {

constexpr int packaged_size = 12;  // px; a bitmap font has only its own size, whatever is asked for

/// The font centres these in their squares, but Simplified Chinese sets them close to the word before.
constexpr bool hangs_left(char32_t character) {
    return std::u32string_view(U"，。、：；！？").find(character) != std::u32string_view::npos;
}

using Dots = std::vector<Vec>;

Box bounds_of(const Dots& dots) {
    const auto [left, right] = std::ranges::minmax(dots, {}, &Vec::x);
    const auto [top, bottom] = std::ranges::minmax(dots, {}, &Vec::y);
    return {left.x, top.y, right.x + 1, bottom.y + 1};
}

/// As the large font is made from the regular one: at twice the size, with diagonals joined up and not stepped.
Dots doubled(const Dots& dots) {
    const auto has = [&dots](Vec dot) { return std::ranges::count(dots, dot) > 0; };
    Dots large;
    const auto add_square = [&large](Vec corner) {
        for (const Vec part : {Vec{0, 0}, Vec{1, 0}, Vec{0, 1}, Vec{1, 1}}) large.push_back(corner + part);
    };
    for (const Vec dot : dots) {
        add_square(dot + dot);
        for (const int side : {-1, 1}) {
            const bool is_diagonal = has(dot + Vec{side, 1}) && !has(dot + Vec{side, 0}) && !has(dot + Vec{0, 1});
            if (is_diagonal) add_square(dot + dot + Vec{side, 1});
        }
    }
    return large;
}

PackedImage image_of(const Dots& dots, Box area) {
    Bitmap pixels(size_of(area));
    for (const Vec dot : dots) pixels[dot - Vec{area.left, area.top}] = 0xffffffff;
    return PackedImage(pixels);
}

}  // namespace

/// The open file.
class PackagedFont::Face {
public:
    Face() : font_(TTF_Init() == 0 ? TTF_OpenFont(file().string().c_str(), packaged_size) : nullptr) {}
    ~Face() {
        TTF_CloseFont(font_);
        TTF_Quit();
    }
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;

    bool is_open() const { return font_ != nullptr; }
    bool has(char32_t character) const { return is_open() && TTF_GlyphIsProvided32(font_, character) != 0; }

    int advance_of(char32_t character) const {
        int advance = 0;
        TTF_GlyphMetrics32(font_, character, nullptr, nullptr, nullptr, nullptr, &advance);
        return advance;
    }

    /// Its pixels, from the left end of its baseline.
    Dots dots_of(char32_t character) const {
        const SdlHandle<SDL_Surface> image(TTF_RenderGlyph32_Solid(font_, character, {255, 255, 255, 255}));
        Dots dots;
        for (int y = 0; image && y < image->h; ++y) {
            const Uint8* row = static_cast<const Uint8*>(image->pixels) + static_cast<std::ptrdiff_t>(y) * image->pitch;
            for (int x = 0; x < image->w; ++x) {
                if (row[x] != 0) dots.push_back({x, y - TTF_FontAscent(font_)});
            }
        }
        return dots;
    }

private:
    TTF_Font* font_;
};

std::filesystem::path PackagedFont::file() {
    const char* named = SDL_getenv("DUSKPASS_FONT");
    return named != nullptr && *named != '\0' ? named : platform::font_file();
}

bool PackagedFont::is_installed() { return Face().is_open(); }

bool PackagedFont::has(char32_t character) { return Face().has(character); }

PackagedFont::PackagedFont() = default;

PackagedFont::PackagedFont(PackagedFont&&) noexcept = default;
PackagedFont::~PackagedFont() = default;

const PackagedFont::Glyph* PackagedFont::glyph(char32_t character, bool is_doubled) {
    const auto [place, is_new] = glyphs_.try_emplace({character, is_doubled});
    std::optional<Glyph>& found = place->second;
    if (is_new) found = make_glyph(character, is_doubled);
    return found ? &*found : nullptr;
}

std::optional<PackagedFont::Glyph> PackagedFont::make_glyph(char32_t character, bool is_doubled) {
    if (!face_) face_ = std::make_unique<Face>();
    if (!face_->has(character)) return std::nullopt;
    const int scale = is_doubled ? 2 : 1;
    Dots dots = face_->dots_of(character);
    if (dots.empty()) return Glyph{.advance = face_->advance_of(character) * scale};

    const Box ink = bounds_of(dots);
    const Vec shift = is_letter(character) ? Vec{-ink.left, regular_capital}
                                           : Vec{hangs_left(character) ? 1 - ink.left : 0, regular_capital + 1};
    const int advance = is_letter(character) ? size_of(ink).x + 1 : face_->advance_of(character);
    for (Vec& dot : dots) dot = dot + shift;
    if (is_doubled) dots = doubled(dots);
    const Box area = bounds_of(dots);
    return Glyph{image_of(dots, area), area, advance * scale};
}

}  // namespace dusk
