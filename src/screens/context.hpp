// What the screens work on, and what they can be told.
#pragma once

#include "fsm/pushdown.hpp"
#include "game/preferences.hpp"
#include "game/results/records.hpp"
#include "game/world/save.hpp"
#include "lessons/run.hpp"

namespace dusk {

/// What a screen needs from outside the game.
enum class Request : std::uint8_t { none, quit, save, reset_keys, next_language, previous_language };

namespace screens {

using fsm::Pop;
using fsm::pop;
using fsm::pop_with;
using fsm::Push;
using fsm::push;
using fsm::Replace;
using fsm::replace;
using fsm::Unwind;
using fsm::unwind;

/// The screens' context. They own none of it.
struct ScreenContext {
    World& world;
    std::optional<Save>& saved;
    Records& records;
    std::optional<lessons::LessonRun>& lesson;
    Preferences& preferences;
    const Content& content;
    Journal& journal;
    Intent intent;
    std::optional<StagedBlow> staged_blow;
    Request request = Request::none;
    bool wants_save = false;  // only a campaign gets one
    bool screen_opened = false;
    bool screen_closed = false;

    bool screen_changed() const { return screen_opened || screen_closed; }

    void cue(CueKind kind, ItemId item = 0, int amount = 0) {
        journal.cue({.kind = kind, .amount = amount, .item = item});
    }
    /// The world stands still under a menu, so it cannot notice this by itself.
    void bag_changed() { wants_save = world.renew_checkpoint(); }
    /// Refuses, audibly.
    fsm::Outcome decline(Reason reason) {
        cue(CueKind::menu_refuse);
        return refuse(reason);
    }
    /// The stack reports every entry and exit, so even a screen that replaces itself is noticed.
    void observe(fsm::Memo memo) {
        journal.note(memo);
        const fsm::Report::Kind kind = memo.constant->kind;
        if (kind == fsm::Report::Kind::entered) screen_opened = true;
        if (kind == fsm::Report::Kind::exited) screen_closed = true;
    }
};

/// Any button. A handler for this is a screen's fallback for the presses that it does not name.
struct Press {
    Button button{};
};
struct BagPressed : Press {};
struct PausePressed : Press {};
struct ConfirmPressed : Press {};
struct CancelPressed : Press {};
struct ArrowPressed : Press {
    Vec towards;
};

/// The mouse is on this entry of the top screen. No other screen hears of it.
struct Pointed : Pointer {};

// The results that screens pop with.
struct Crafted {};
struct Abandoned {};
struct Agreed {};
struct Chosen {
    std::size_t course = 0;
};
struct LessonChosen {
    std::size_t lesson = 0;
};
struct Interrupted {};

using Events = fsm::List<Tick, BagPressed, PausePressed, ConfirmPressed, CancelPressed, ArrowPressed, Press, Pointed,
                         Crafted, Abandoned, Agreed, Chosen, LessonChosen, Interrupted>;

}  // namespace screens
}  // namespace dusk
