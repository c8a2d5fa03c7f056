#pragma once

#include "scenario/status.hpp"
#include "view/inspector/live_chart.hpp"
#include "view/moment.hpp"

namespace dusk {

/// Shows the machines at work, over the game. It remembers nothing: all it draws is read from the history, so it is
/// right after a rewind, and when it has only just been opened.
class Inspector {
public:
    Inspector(Gallery& gallery, const Text& text);

    /// Messages, boxes and what time is doing are drawn even while it is closed.
    void draw(Painter& painter, const Content& content, const History& history, const Status& status,
              const Viewpoint& viewpoint) const;

private:
    /// Each returns the y below what it drew.
    int draw_hero_charts(const Slate& slate, const History& history, std::span<const Box> fighters) const;
    int draw_screens_chart(const Slate& slate, const History& history) const;

    Kit kit_;
    Font small_font_;
    LiveChart movement_;
    LiveChart action_;
    LiveChart screens_;
};

}  // namespace dusk
