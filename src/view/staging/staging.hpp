#pragma once

#include "view/camera.hpp"
#include "view/staging/beats.hpp"

namespace dusk {

/// Directs the picture through a great moment or a talk: the camera, the light, the bars and the speed.
class Staging {
public:
    void reset(const Snapshot& snapshot);
    void advance(const Snapshot& snapshot);

    /// Points the camera at what is going on.
    Subject direct(Subject subject, const Snapshot& snapshot) const;
    /// How fast the window should play, in per cent.
    int speed() const { return may_shake_ && beat_ != nullptr && age_ < beat_->slow_for ? beat_->speed : 100; }
    bool shows_silhouettes() const { return may_flash_ && beat_ != nullptr && age_ < beat_->silhouettes_for; }
    bool is_close() const;
    bool has_wash() const { return may_flash_ && beat_ != nullptr && age_ < beat_->wash_for; }
    /// How long ago the cue of this kind was, if that is the one being staged.
    int age_of(CueKind kind) const { return beat_ != nullptr && beat_->cue == kind ? age_ : long_ago; }

    void draw_wash(Painter& painter) const;
    /// Over the finished world: the close-up and the bars.
    void draw_frame(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const;

private:
    bool is_attending() const { return beat_ != nullptr && age_ < beat_->focus_ticks; }
    bool wants_bars() const { return is_cutscene_ || is_attending(); }

    const Beat* beat_ = nullptr;
    int age_ = 0;
    int bars_ = 0;  // their height
    bool is_cutscene_ = false;
    bool may_flash_ = true;
    bool may_shake_ = true;
};

}  // namespace dusk
