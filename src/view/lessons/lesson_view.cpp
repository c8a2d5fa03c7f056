#include "view/lessons/lesson_view.hpp"

#include "screens/game.hpp"
#include "view/lessons/lesson_layout.hpp"
#include "view/lessons/pouch_panels.hpp"

namespace dusk {
namespace {

constexpr int staging_fade = 14;

}  // namespace

void LessonView::reset(const Snapshot& snapshot) {
    if (!snapshot.game.lesson) return;
    const lessons::LessonRun& run = *snapshot.game.lesson;
    if (!small_font_) small_font_.emplace(atlases_, "small");
    yard_.reset(snapshot);
    readout_.reset(run.trial);
    stagings_ = run.stagings;
    staged_for_ = long_ago;
    was_frozen_ = run.is_frozen(snapshot.content);
}

void LessonView::advance(const Snapshot& snapshot) {
    const lessons::LessonRun& run = snapshot.game.lesson.value();
    ++clock_;
    staged_for_ = older(staged_for_);
    if (run.stagings != stagings_) {
        reset(snapshot);
        staged_for_ = 0;
    }
    yard_.advance(snapshot);
    const bool has_ticked =
        !std::exchange(was_frozen_, run.is_frozen(snapshot.content)) && !snapshot.game.screen().covers_world;
    if (has_ticked) readout_.advance(run.trial);
}

void LessonView::draw(Painter& painter, const Snapshot& snapshot, float blend) const {
    const lessons::LessonRun& run = snapshot.game.lesson.value();
    const Content& content = snapshot.content;
    const Lesson::Step& step = run.current(content);
    const LessonLayout layout = layout_of(run, content);
    yard_.draw(painter, snapshot, blend);
    if (layout.magnified) painter.magnify(*layout.magnified);
    painter.fill(whole_picture, colour::ink, std::max(staging_fade - staged_for_, 0) * opaque / staging_fade);

    const Overlay overlay{painter, kit_, small_font_.value()};
    if (!step.is_page() || layout.shows_the_fault) {
        const Vec corner = layout.shows_the_fault ? Vec{16, 104} : Vec{300, 174};
        if (run.is_frozen(content)) draw_closed_panels(painter, kit_, run.trial.pouch, corner);
        draw_pouch(painter, kit_, content.items, run.trial.pouch, corner, clock_);
        readout_.draw(overlay, layout.narrow_corner, run.staged(content).buttons);
    } else if (step.kind == Lesson::Step::Kind::read) {
        // The version that is being read has not been played yet.
        ReadoutView at_rest;
        at_rest.reset(lessons::Trial(step));
        at_rest.draw(overlay, layout.narrow_corner, run.staged(content).buttons);
    }
}

void LessonView::check(Atlases& atlases) {
    for (const char* tag : {"yard", "life"}) atlases.atlas("lessons/yard").animation(tag);
    const Atlas& designer = atlases.atlas("lessons/designer");
    for (const char* tag : {"seated", "seated/shocked"}) designer.animation(tag);
    for (const std::string_view mood : Lesson::moods) {
        for (const char* form : {"", "/speaking"}) designer.animation(std::string(mood) + form);
    }
    const Atlas& props = atlases.atlas("lessons/props");
    for (const std::string_view name : Lesson::Prop::names) props.animation(name);
    for (const char* tag : {"post/broken", "armour/broken", "vase/broken", "lantern/broken", "thrower/throwing", "ball",
                            "tick", "untick", "seal", "seal/small"})
        props.animation(tag);
}

}  // namespace dusk
