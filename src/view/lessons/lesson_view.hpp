#pragma once

#include "view/lessons/readout_view.hpp"
#include "view/lessons/yard_view.hpp"

namespace dusk {

/// The backdrop of a lesson: its yard, its own menus, and the inside of its version. The screens draw the words.
class LessonView {
public:
    LessonView(Atlases& atlases, const InterfaceKit& kit) : atlases_(atlases), kit_(kit), yard_(atlases) {}

    /// It does nothing outside a lesson.
    void reset(const Snapshot& snapshot);
    void advance(const Snapshot& snapshot);
    void draw(Painter& painter, const Snapshot& snapshot, float blend) const;

    /// Throws a FileError for a tag that is missing.
    static void check(Atlases& atlases);

private:
    Atlases& atlases_;
    const InterfaceKit& kit_;
    std::optional<Font> small_font_;
    YardView yard_;
    ReadoutView readout_;
    int stagings_ = 0;
    int staged_for_ = long_ago;
    bool was_frozen_ = false;
    int clock_ = 0;
};

}  // namespace dusk
