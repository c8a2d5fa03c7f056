#pragma once

#include "scenario/scenario.hpp"

namespace dusk {

/// Plays a scenario a tick at a time.
class Runner {
public:
    struct PastEvent {
        int tick = 0;
        Journal::Entry entry;
    };
    /// All of a runner but its game. `watch` keeps one for each tick that it can rewind to.
    struct Place {
        std::size_t next_line = 0;  // an index into the scenario's lines
        int ticks_on_line = 0;
        std::optional<command::Any> command;  // of that line, once it has begun
        int moved_on_line = 0;                // of a `set` that placed her, until the next tick checks the place
        Journal journal;
        Input input;
        Input next_input;
        std::vector<PastEvent> latest_events;
        std::optional<std::string> failure;
    };

    /// The scenario must outlive it.
    explicit Runner(const Scenario& scenario);
    Runner(const Scenario& scenario, const Game& game, Place place)
        : scenario_(&scenario), game_(game), place_(std::move(place)) {}

    /// Runs the commands up to and including the next tick. False, with no tick, once the scenario has ended or an
    /// expectation has failed. Throws a FileError for a command that cannot be carried out.
    bool step();
    /// Steps to the end, and returns whether every expectation held.
    bool run();

    const Game& game() const { return game_; }
    /// For whoever changes the content under it.
    Game& game() { return game_; }
    /// Of the last tick.
    const Journal& journal() const { return place_.journal; }
    Input input() const { return place_.input; }

    const Place& place() const { return place_; }

    /// The line, the expected and the actual value, and the latest transitions and refusals.
    const std::optional<std::string>& failure() const { return place_.failure; }

private:
    enum class Progress : std::uint8_t { done, ticked_and_done, ticked };

    Progress carry_out(const command::Give& give);
    Progress carry_out(const command::Set& set);
    Progress carry_out(const command::SetCount& set);
    Progress carry_out(const command::Prefer& prefer);
    Progress carry_out(const command::Spawn& spawn);
    Progress carry_out(const command::Hit& hit);
    Progress carry_out(const command::Hold& hold);
    Progress carry_out(const command::Release& release);
    Progress carry_out(const command::Tap& tap);
    Progress carry_out(const command::Point& point);
    Progress carry_out(const command::Wait& wait);
    Progress carry_out(const command::Until& until);
    Progress carry_out(const command::Expect& expect);

    void tick(std::optional<StagedBlow> blow = {});
    void remember_events();
    FieldValue actual(const Condition& condition) const;
    void fail(const Condition& condition, std::string_view when);
    const Content& content() const { return scenario_->assets.content; }

    const Scenario* scenario_;
    Game game_;
    Place place_;
};

}  // namespace dusk
