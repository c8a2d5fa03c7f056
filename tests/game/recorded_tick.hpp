// The last tick of some real play, kept in a form that a test can corrupt before the judge sees it.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "game/world/world.hpp"
#include "scenario/drawn_map.hpp"
#include "support/core_rules.hpp"
#include "support/shipped.hpp"

namespace dusk {

class RecordedTick {
public:
    using Kind = fsm::Report::Kind;
    enum class Place : std::uint8_t { rock, plank, low_ceiling };

    explicit RecordedTick(Place place = Place::rock)
        : world_(World::begin(content(), static_cast<std::size_t>(place))) {
        world_.bag.add(content().items.ammo, 2);
        world_.bag.add(item_called("potion"));
        play();
    }

    static const Tuning& tuning() { return content().tuning; }

    // These play on, and record the last tick that they play.

    RecordedTick& hold(Intent held) {
        held_ = held;
        return play();
    }
    /// Jump and defend stay down.
    RecordedTick& press(Button button) {
        held_.jump |= button == Button::jump;
        held_.defend |= button == Button::defend;
        world_.hero.presses.press(button, tuning().hero.input_buffer);
        return play();
    }
    RecordedTick& take_blow() { return play(StagedBlow{.damage = 1}); }
    RecordedTick& wait() { return play(); }
    template <class State>
    RecordedTick& wait_for() {
        for (int tick = 0; !after.is<State>(); ++tick) {
            if (tick == 10 * ticks_per_second) throw std::logic_error("the hero never reached the state");
            play();
        }
        return *this;
    }

    // These corrupt the journal.

    /// The last report of this kind about the press.
    fsm::Report& report_on_press(Kind kind) {
        return find([&](const Journal::Entry& entry) { return entry.input && entry.report.kind == kind; })->report;
    }
    template <class Real, class Forged>
    void replace_entered() {
        find([](const Journal::Entry& entry) {
            return entry.report.kind == Kind::entered && entry.report.state == fsm::name_of<Real>;
        })->report.state = fsm::name_of<Forged>;
    }
    /// As the last thing that the press led to.
    template <class Chart, class State>
    void add_to_press(Kind kind) {
        const auto last = find([](const Journal::Entry& entry) { return entry.input.has_value(); });
        entries_.insert(last + 1, {{kind, Chart::name, fsm::name_of<State>}, last->input});
    }

    /// The rule that the judge sees broken, or nothing.
    std::string_view verdict() const {
        Journal journal;
        for (const Journal::Entry& entry : entries_) {
            entry.input ? journal.begin_route(*entry.input) : journal.end_route();
            journal.note({&entry.report, entry.report.reason});
        }
        for (const Cue& cue : cues_) journal.cue(cue);
        return Judge({before, after, journal, tuning(), world_.terrain(content()), bullets_spent}).broken_rule();
    }

    HeroData before;
    HeroData after;
    int bullets_spent = 0;

private:
    /// Has a level for each Place, in that order.
    static const Content& content() {
        static const Content made{shipped().content.tuning,
                                  shipped().content.items,
                                  {corridor('.', '#'), corridor('.', '='), corridor('#', '#')}};
        return made;
    }

    static Level corridor(char ceiling, char floor) {
        constexpr std::size_t width = 32;
        Level level;
        for (const char tile : {ceiling, ceiling, '.'}) add_map_row(level, std::string(width, tile));
        add_map_row(level, std::string(width, '.').replace(width / 2, 1, "@"));
        add_map_row(level, std::string(width, floor));
        return level;
    }

    RecordedTick& play(std::optional<StagedBlow> blow = {}) {
        const int bullets = world_.bag.count(content().items.ammo);
        Journal journal;
        before = world_.hero;
        world_.tick(content(), held_, journal, blow);
        after = world_.hero;
        bullets_spent = bullets - world_.bag.count(content().items.ammo);
        entries_.clear();
        for (const Journal::Entry& entry : journal.entries()) entries_.push_back(entry);
        cues_ = journal.cues();
        return *this;
    }

    /// The last entry that matches.
    template <class Predicate>
    std::vector<Journal::Entry>::iterator find(Predicate matches) {
        const auto found = std::find_if(entries_.rbegin(), entries_.rend(), matches);
        if (found == entries_.rend()) throw std::logic_error("the recorded tick has no such report to corrupt");
        return found.base() - 1;
    }

    World world_;
    Intent held_;
    std::vector<Journal::Entry> entries_;
    std::vector<Cue> cues_;
};

}  // namespace dusk
