// The characters that the game's own fonts lack come from a font of the system's, through SDL2_ttf.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "view/paint/packed_image.hpp"

namespace dusk {

inline constexpr int regular_capital = 7;  // px

/// Letters stand on our baseline and are spaced by their ink, since this font gives a Russian one a whole square.
/// All else keeps its square, which is centred on our capitals.
constexpr bool is_letter(char32_t character) { return character < 0x2000 || character == U'’'; }

/// Opens its file only when a character is first asked for, so English never needs it.
class PackagedFont {
public:
    struct Glyph {
        PackedImage image;
        Box area;  // from the pen, which is at the top of the regular font's capitals
        int advance = 0;
    };

    /// The environment's DUSKPASS_FONT, or else the platform's own place.
    static std::filesystem::path file();
    /// Each of these opens the file.
    static bool is_installed();
    static bool has(char32_t character);

    PackagedFont();
    PackagedFont(PackagedFont&&) noexcept;
    ~PackagedFont();

    /// Null if the font lacks it, or is not installed. A doubled one is for headings.
    const Glyph* glyph(char32_t character, bool is_doubled = false);

private:
    class Face;

    std::optional<Glyph> make_glyph(char32_t character, bool is_doubled);

    std::unique_ptr<Face> face_;
    std::map<std::pair<char32_t, bool>, std::optional<Glyph>> glyphs_;
};

}  // namespace dusk
