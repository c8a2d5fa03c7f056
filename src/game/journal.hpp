// What happened in one tick: what the machines reported, and the cues for picture and sound.
// It is written by the game and never read by it, so it is no part of the game's value.
#pragma once

#include <algorithm>
#include <optional>
#include <ranges>
#include <vector>

#include "fsm/report.hpp"
#include "game/cue.hpp"
#include "game/input.hpp"

namespace dusk {

class Journal {
    /// An entry as it is kept: two words, which travel in registers.
    struct Note {
        const fsm::Report* constant = nullptr;
        std::int32_t actor = 0;  // an object's id, or minus one more than an enemy's index; else 0
        std::int16_t reason = 0;
        std::optional<Button> input;

        bool operator==(const Note&) const = default;
    };
    std::vector<Note> notes_;

public:
    struct Entry {
        fsm::Report report;
        std::optional<Button> input;  // the press whose route this is on
        int enemy = -1;               // whose machine it is, as an index into the world's enemies
        int object = 0;               // or as an object's id

        bool operator==(const Entry&) const = default;
    };

    /// Takes its room now, so that a tick need not.
    Journal();
    /// Keeps nothing, for trying something out on a copy.
    static Journal muted() { return Journal(Muted{}); }

    auto entries() const {
        return std::views::transform(notes_, [](const Note& kept) {
            return Entry{fsm::Memo{kept.constant, kept.reason}, kept.input, kept.actor < 0 ? -kept.actor - 1 : -1,
                         std::max(kept.actor, 0)};
        });
    }
    const std::vector<Cue>& cues() const { return cues_; }
    bool has(CueKind kind) const;

    void clear();
    void cue(const Cue& cue);
    void note(fsm::Memo memo) { note_for(0, memo); }
    void note_enemy(fsm::Memo memo, int index) { note_for(-index - 1, memo); }
    void note_object(fsm::Memo memo, int id) { note_for(id, memo); }

    /// What is noted from here to `end_route` belongs to this press.
    void begin_route(Button button);
    void end_route() { input_.reset(); }
    /// Ends the route and takes back who was asked and who refused, because a retried press is reported only once.
    void retract_route();

    bool operator==(const Journal& other) const { return notes_ == other.notes_ && cues_ == other.cues_; }

private:
    struct Muted {};
    explicit Journal(Muted /*tag*/) : muted_(true) {}

    void note_for(int actor, fsm::Memo memo) {
        keep({memo.constant, actor, static_cast<std::int16_t>(memo.reason), input_});
    }
    void keep(Note note);
    void grow_and_keep(Note note);

    std::vector<Cue> cues_;
    std::optional<Button> input_;
    std::size_t route_start_ = 0;
    bool muted_ = false;
};

}  // namespace dusk
