// What the parts of the view are given. A part is a plain class that View owns, with those of these that it needs:
//
//   explicit Part(Atlases&);      looks up the tags that every level needs, so that a missing one is reported at once
//   void reset(const Snapshot&);    at the start and after a jump in time: a rewind, a new level, a respawn
//   void advance(const Snapshot&);  once after each tick, with menus and hit-stop too: see `world_moved`
//   void draw(Painter&, const Snapshot&, const Viewpoint&) const;   any number of times between two ticks
#pragma once

#include "game/geometry.hpp"
#include "view/paint/painter.hpp"

namespace dusk {

struct Content;
struct Game;
class Journal;

/// The age, in ticks, of whatever has not happened lately. Ages stop here.
inline constexpr int long_ago = 1000;
constexpr int older(int age) { return age < long_ago ? age + 1 : long_ago; }

/// The game at the end of a tick, and what happened in that tick.
struct Snapshot {
    const Content& content;
    const Game& game;
    const Journal& journal;
    bool world_moved = true;  // View sets this: false under a menu and during hit-stop
    int cutscene_ticks = 0;   // and this: how long the world has stood still for talks, while the picture moved on

    /// For what loops by itself, such as breath or a flame.
    int clock() const;
};

constexpr Vec to_px(Vec at) { return {to_px(at.x), to_px(at.y)}; }
constexpr Box to_px(Box box) { return {to_px(box.left), to_px(box.top), to_px(box.right), to_px(box.bottom)}; }

/// Turns places in the level, in sub-pixels, into pixels of the picture, for one drawn frame.
struct Viewpoint {
    Vec corner;          // the pixel of the level at the picture's top left
    float blend = 1.0F;  // how far this frame lies from the previous tick (0) to the latest (1)

    constexpr Vec between(Vec was, Vec now) const {
        const Vec step = now - was;
        return was + Vec{static_cast<int>(static_cast<float>(step.x) * blend),
                         static_cast<int>(static_cast<float>(step.y) * blend)};
    }
    constexpr Vec place(Vec at) const { return to_px(at) - corner; }
    constexpr Vec place(Vec was, Vec now) const { return place(between(was, now)); }
    constexpr Box place(Box box) const { return to_px(box).moved(Vec{} - corner); }
    /// Whether `at` is in the picture, or within `margin` pixels of it.
    constexpr bool sees(Vec at, int margin) const {
        return box_at(place(at), {1, 1}).overlaps(inset(whole_picture, -margin));
    }
};

}  // namespace dusk
