#include "view/staging/staging.hpp"

#include "screens/game.hpp"

namespace dusk {
namespace {

constexpr int letterbox_height = 28;
constexpr int floor_in_a_talk = 246;  // clear of its panel
constexpr Vec close_up{picture_width / 2, picture_height / 2};
constexpr int floor_in_a_close_up = 128;

int length_of(const Beat& beat) { return std::max({beat.wash_for, beat.slow_for, beat.close_for, beat.focus_ticks}); }

/// The feet of whoever she is talking to.
Vec partner_in(const screens::Dialogue& dialogue, const Snapshot& snapshot) {
    const World& world = snapshot.game.world;
    const Talk& talk = snapshot.content.story.talks.at(dialogue.talk);
    if (!talk.person.empty()) return std::ranges::find(world.objects, dialogue.object, &ObjectData::id)->body.feet;
    const EnemyData* boss = talk.start != Talk::Start::arrival ? world.first_boss() : nullptr;
    return boss != nullptr ? boss->body.feet : world.hero.body.feet;
}

}  // namespace

void Staging::reset(const Snapshot& snapshot) {
    *this = {};
    is_cutscene_ = snapshot.game.screen().is_cutscene;
    bars_ = wants_bars() ? letterbox_height : 0;
}

void Staging::advance(const Snapshot& snapshot) {
    const bool was_cutscene = std::exchange(is_cutscene_, snapshot.game.screen().is_cutscene);
    may_flash_ = snapshot.game.preferences.is_on(Preference::flash);
    may_shake_ = snapshot.game.preferences.is_on(Preference::shake);
    const bool is_over = beat_ != nullptr && ++age_ >= length_of(*beat_);
    if (is_over || was_cutscene != is_cutscene_) beat_ = nullptr;
    for (const Beat& beat : beats) {
        if (!snapshot.journal.has(beat.cue) || (beat_ != nullptr && beat_ > &beat)) continue;
        beat_ = &beat;
        age_ = 0;
    }
    bars_ = approach(bars_, wants_bars() ? letterbox_height : 0, 2);
}

Subject Staging::direct(Subject subject, const Snapshot& snapshot) const {
    const EnemyData* boss = snapshot.game.world.first_boss();
    if (const auto* dialogue = snapshot.game.stack.top_if<screens::Dialogue>()) {
        subject.focus_x = (subject.feet.x + partner_in(*dialogue, snapshot).x) / 2;
        subject.floor_line = floor_in_a_talk;
        subject.vital = {};  // nobody can attack her now
    } else if (is_attending() && boss != nullptr) {
        subject.focus_x = boss->body.feet.x;
    }
    return subject;
}

// A living boss is seen close only while the world stands still, since she could not see herself.
bool Staging::is_close() const {
    if (!may_shake_ || beat_ == nullptr || age_ >= beat_->close_for) return false;
    return is_cutscene_ || beat_->cue == CueKind::boss_falls;
}

void Staging::draw_wash(Painter& painter) const {
    if (!has_wash()) return;
    const int fades_for = std::min(beat_->wash_for - beat_->silhouettes_for, ticks_per_second / 2);
    painter.fill(whole_picture, beat_->wash,
                 beat_->wash_alpha * std::min(beat_->wash_for - age_, fades_for) / fades_for);
}

void Staging::draw_frame(Painter& painter, const Snapshot& snapshot, const Viewpoint& viewpoint) const {
    const EnemyData* boss = snapshot.game.world.first_boss();
    if (is_close() && boss != nullptr) {
        const Vec feet = viewpoint.place(boss->body.was, boss->body.feet);
        const Vec corner{std::clamp(feet.x - close_up.x / 2, 0, picture_width - close_up.x),
                         std::clamp(feet.y - floor_in_a_close_up, 0, picture_height - close_up.y)};
        painter.magnify(box_at(corner, close_up));
    }
    painter.fill({0, 0, picture_width, bars_}, colour::ink);
    painter.fill({0, picture_height - bars_, picture_width, picture_height}, colour::ink);
}

}  // namespace dusk
