#pragma once

#include "content/assets.hpp"
#include "scenario/history.hpp"
#include "view/inspector/inspector.hpp"
#include "view/inspector/status.hpp"
#include "view/view.hpp"

namespace dusk {

/// All that is drawn, in the window and in a screenshot alike: the game, and the inspector over it.
class Picture {
public:
    /// Throws a FileError for a bad atlas. The canvas must outlive it.
    /// This one leaves the keys unnamed, so that another thread can make it while SDL reads the keyboard's layout.
    Picture(Canvas& canvas, const Assets& assets, Atlases atlases);
    Picture(Canvas& canvas, const Assets& assets);

    /// Until this is called, the words are English.
    void set_text(const Text& text);
    /// Until this is called, prompts show the default keys.
    void set_key_names(KeyNames names) { view_.set_key_names(std::move(names)); }
    void set_offers_quit(bool offers_quit) { view_.set_offers_quit(offers_quit); }
    /// After a jump in time.
    void reset(const Assets& assets, const RewindHistory& history);
    /// After each tick.
    void advance(const Assets& assets, const RewindHistory& history);
    void draw(const Assets& assets, const RewindHistory& history, const Status& status, float blend = 1.0F);

    /// Whether the tick that was last advanced to looks unlike the one before, with the inspector shut.
    bool has_changed(const RewindHistory& history) const;
    const Hotspots& hotspots() const { return view_.hotspots(); }

    /// The next actor in the picture after `current`, or with a step of -1 the one before.
    Pick step_pick(const RewindHistory& history, Pick current, int step) const;
    /// What is at this pixel, in a frame with this blend.
    Pick pick_at(const RewindHistory& history, Pick current, Vec point, float blend) const;
    /// The control at this pixel while the inspector is open.
    std::optional<InspectorControl> control_at(Vec point) const { return inspector_.control_at(point); }

    /// In the level.
    Vec centre() const;
    int speed() const { return view_.speed(); }

private:
    View view_;
    Inspector inspector_;
};

}  // namespace dusk
