#pragma once

#include "view/inspector/chart_panel.hpp"
#include "view/inspector/dock.hpp"
#include "view/inspector/status.hpp"
#include "view/snapshot.hpp"

namespace dusk {

/// In the small font if it would wrap in the other, since a second row would cover the menus.
LiveChart chart_over_menus(const fsm::ChartInfo& chart, const Font& font, const Font& small_font);

/// Shows the machines at work, over the game. It remembers nothing: all it draws is read from the history, so it is
/// right after a rewind, and when it has only just been opened.
class Inspector {
public:
    /// While it is open, it covers the picture from here down.
    static constexpr int dock_top = dock_area.top;

    /// Throws FileError for a word that it needs and cannot find.
    Inspector(Atlases& atlases, const Text& text);

    void set_text(const Text& text) { kit_.set_text(text); }

    /// Messages, boxes and what time is doing are drawn even while it is closed.
    void draw(Painter& painter, const Content& content, const RewindHistory& history, const Status& status,
              const Viewpoint& viewpoint) const;

    /// What a click on this pixel of the picture picks. It draws nothing, but must know where the tags hang.
    Pick pick_at(const World& world, const Viewpoint& viewpoint, Pick current, Vec point) const;
    std::optional<InspectorControl> control_at(Vec point) const { return control_in_dock(kit_, small_font_, point); }

private:
    // Each returns the y below the charts and the messages.
    int draw_over_play(const Overlay& overlay, const RewindHistory& history, const Status& status,
                       const Viewpoint& viewpoint) const;
    int draw_over_menu(const Overlay& overlay, const RewindHistory& history, const Status& status) const;
    ChartPanel hero_charts(const RewindHistory& history) const;

    InterfaceKit kit_;
    Font small_font_;
    LiveChart movement_;
    LiveChart action_;
    LiveChart screens_;
};

}  // namespace dusk
