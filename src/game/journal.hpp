// What happened in one tick: what the machines reported, and the cues for picture and sound.
// It is written by the game and never read by it, so it is no part of the game's value.
#pragma once

#include <optional>
#include <vector>

#include "fsm/report.hpp"
#include "game/cue.hpp"
#include "game/input.hpp"

namespace dusk {

class Journal {
public:
    struct Entry {
        fsm::Report report;
        std::optional<Button> input;  // the press whose route this is on
        int enemy = -1;               // whose machine it is, as an index into the world's enemies

        bool operator==(const Entry&) const = default;
    };

    /// Takes its room now, so that a tick need not.
    Journal();
    /// Keeps nothing, for trying something out on a copy.
    static Journal muted() { return Journal(Muted{}); }

    const std::vector<Entry>& entries() const { return entries_; }
    const std::vector<Cue>& cues() const { return cues_; }
    bool has(CueKind kind) const;

    void clear();
    void cue(const Cue& cue);
    /// Who was asked, and who took or refused, is kept only on a press's route: ticks and steering would drown it.
    void note(const fsm::Report& report, int enemy = -1);

    /// What is noted from here to `end_route` belongs to this press.
    void begin_route(Button button);
    void end_route() { input_.reset(); }
    /// Ends the route and takes back who was asked and who refused, because a retried press is reported only once.
    void retract_route();

    bool operator==(const Journal& other) const { return entries_ == other.entries_ && cues_ == other.cues_; }

private:
    struct Muted {};
    explicit Journal(Muted /*tag*/) : muted_(true) {}

    std::vector<Entry> entries_;
    std::vector<Cue> cues_;
    std::optional<Button> input_;
    std::size_t route_start_ = 0;
    bool muted_ = false;
};

}  // namespace dusk
