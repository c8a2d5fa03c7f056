// One function for each screen of the stack, and what those share. A screen without one does not compile.
#pragma once

#include "screens/game.hpp"
#include "view/interface/hotspots.hpp"
#include "view/interface/kit.hpp"

namespace dusk {

/// What a menu is drawn with.
struct MenuCanvas {
    Painter& painter;
    const InterfaceKit& kit;
    const Content& content;
    const Game& game;
    Hotspots& hotspots;
    const World& world = game.world;
    bool on_top = true;
    int age = 0;  // ticks since it opened
    int clock = 0;
    int bottom = picture_height;  // what lies below is covered by the inspector
    Vec shift;                    // from its place, as it slides in or shakes off a refusal
};

/// Play has no panel: its picture is its backdrop and the HUD.
inline void draw_screen(const MenuCanvas& /*canvas*/, const screens::Play& /*play*/) {}
void draw_screen(const MenuCanvas& canvas, const screens::Bag& bag);
void draw_screen(const MenuCanvas& canvas, const screens::Actions& actions);
void draw_screen(const MenuCanvas& canvas, const screens::Craft& craft);
void draw_screen(const MenuCanvas& canvas, const screens::Pause& pause);
void draw_screen(const MenuCanvas& canvas, const screens::Title& title);
void draw_screen(const MenuCanvas& canvas, const screens::Ending& ending);
void draw_screen(const MenuCanvas& canvas, const screens::Options& options);
void draw_screen(const MenuCanvas& canvas, const screens::Keys& keys);
void draw_screen(const MenuCanvas& canvas, const screens::Capture& capture);
void draw_screen(const MenuCanvas& canvas, const screens::Confirm& confirm);
void draw_screen(const MenuCanvas& canvas, const screens::Dialogue& dialogue);
void draw_screen(const MenuCanvas& canvas, const screens::Results& results);
void draw_screen(const MenuCanvas& canvas, const screens::Levels& levels);
void draw_screen(const MenuCanvas& canvas, const screens::Lessons& list);
void draw_screen(const MenuCanvas& canvas, const screens::Lesson& lesson);
void draw_screen(const MenuCanvas& canvas, const screens::LessonPage& page);

/// One line of a list, `row` wide and high, at which the mouse can point.
void draw_entry(const MenuCanvas& canvas, Box row, std::string_view words, int entry, int selected,
                bool dimmed = false);

/// "4:20".
std::string clock_time(int ticks);
/// "The Bamboo Path, 4:20", or why there is nothing to continue.
std::string describe_save(const MenuCanvas& canvas);

/// "2. One enum".
std::string name_of_lesson(const MenuCanvas& canvas, std::size_t index);

/// "6 x Bullet", or for one just "Potion".
std::string name_of_result(const InterfaceKit& kit, const Items& items, const Recipe& recipe);

}  // namespace dusk
