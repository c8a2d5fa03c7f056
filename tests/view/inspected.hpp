// A scenario played into a history, and a sheet of paper to inspect it on.
#pragma once

#include "support/shipped.hpp"
#include "view/inspector/inspector.hpp"
#include "view/paint/canvas.hpp"

namespace dusk {

inline RewindHistory history_of(std::string_view scenario) {
    Played played(scenario);
    RewindHistory history(played.runner.game());
    while (played.runner.step()) history.add(played.runner.game(), played.runner.input(), played.runner.journal());
    if (played.runner.failure()) throw std::runtime_error(*played.runner.failure());
    return history;
}

struct Inspected {
    static constexpr Colour paper{0x00ff00};

    /// With her feet at `feet` in the picture.
    static Viewpoint viewpoint_of(const RewindHistory& history, Vec feet = {320, 270}) {
        return {to_px(history.now().game.world.hero.body.feet) - feet};
    }

    void draw(const RewindHistory& history, const Status& status, Vec feet = {320, 270}) {
        painter.fill(whole_picture, paper);
        inspector.draw(painter, shipped().content, history, status, viewpoint_of(history, feet));
    }

    std::vector<Colour> pixels(Box area = whole_picture) const {
        std::vector<Colour> colours;
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; ++x) colours.push_back(picture.pixel({x, y}));
        }
        return colours;
    }
    int count(Colour colour, Box area = whole_picture) const {
        return static_cast<int>(std::ranges::count(pixels(area), colour));
    }
    bool is_clear(Box area) const { return count(paper, area) == size_of(area).x * size_of(area).y; }

    Canvas picture;
    Painter painter{picture};
    Atlases atlases{project_root() / "assets"};
    InterfaceKit kit{atlases, shipped().text};
    Font small_font{atlases, "small"};
    Overlay overlay{painter, kit, small_font};
    Inspector inspector{atlases, shipped().text};
};

}  // namespace dusk
