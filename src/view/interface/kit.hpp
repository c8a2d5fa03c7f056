#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>

#include "content/text.hpp"
#include "game/reason.hpp"
#include "view/key_names.hpp"
#include "view/paint/font.hpp"

namespace dusk {

struct EnemyKind;
struct Item;

/// The fonts, pictures and words that the HUD and every menu are made of.
struct InterfaceKit {
    InterfaceKit(Atlases& all_atlases, Text all_text);

    /// Also spaces the fonts' lines for its language.
    void set_text(Text all_text);

    std::string words(std::string_view key, std::initializer_list<Blank> fillings = {}) const;
    std::string name_of_item(const Item& item) const;
    std::string name_of_level(const std::string& level) const;
    std::string name_of_boss(const EnemyKind& boss) const;
    /// As a sentence.
    std::string explain(Reason reason) const;
    /// The key that a prompt shows for a button.
    std::string key_for(std::string_view button) const;

    // These two are loaded when they are first drawn.
    const Atlas& portraits() const { return atlases->atlas("story/portraits"); }
    const Atlas& cards() const { return atlases->atlas("story/cards"); }

    Atlases* atlases;
    Font font;
    Font large_font;
    const Atlas& art;
    const Atlas& icons;
    Text text;
    KeyNames keys;
    bool offers_quit = true;
};

/// The inspector's key is not one of the game's buttons, but prompts name it as if it were.
inline constexpr std::string_view inspector_button = "inspector";

// The widths at which a line of a talk, and one of the epilogue, wrap.
inline constexpr int speech_room = 340;
inline constexpr int epilogue_room = 420;

inline constexpr int key_cap_height = 13;
int key_cap_width(const InterfaceKit& kit, std::string_view key);
/// `at` is as for a line of text beside it. Returns the x at which it ends.
int draw_key_cap(Painter& painter, const InterfaceKit& kit, std::string_view key, Vec at);

/// A framed panel with a title bar. Only the one on top of the stack is lit.
void draw_panel(Painter& painter, const InterfaceKit& kit, Box area, std::string_view title, bool on_top);
void draw_rule(Painter& painter, const InterfaceKit& kit, Vec left, int width);
/// Large words on a red seal. Nothing if they are empty.
void draw_seal(Painter& painter, const InterfaceKit& kit, std::string_view words, Vec middle);
/// Wraps `text`, and returns the y below its last line.
int draw_paragraph(Painter& painter, const Font& font, std::string_view text, Vec at, int room, const Pen& pen);

/// How much of `distance` is still to go, `age` ticks into a slide that starts fast and settles.
constexpr int still_to_slide(int distance, int age, int duration) {
    const int left = age < duration ? duration - age : 0;
    return distance * left * left / (duration * duration);
}

/// An alpha that rises over the first `ramp` ticks of `life`, and falls over the last.
constexpr int fade_in_and_out(int age, int life, int ramp) {
    return std::clamp(std::min(age + 1, life - age) * opaque / ramp, 0, opaque);
}

}  // namespace dusk
