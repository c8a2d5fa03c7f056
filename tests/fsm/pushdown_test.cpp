#include "fsm/pushdown.hpp"

#include <gmock/gmock.h>

#include "fsm/log.hpp"

namespace desk {
namespace {

using fsm::Pop;
using fsm::Push;
using fsm::Stay;
using fsm::To;
using testing::ElementsAre;

struct Open {};
struct Back {};
struct Swap {};
struct Home {};
struct Shut {};
struct Ring {};
struct Choose {};
struct Chosen {
    int answer = 0;
};

struct Folder;
struct Dialog;

struct Desktop : fsm::State {
    void on_pause(Log& log) { log.hooks.emplace_back("pause Desktop"); }
    void on_resume(Log& log) { log.hooks.emplace_back("resume Desktop"); }
    void on_exit(Log& log) { log.hooks.emplace_back("-Desktop"); }
    To<Push<Folder>> on(Log&, Open);
    To<Pop<>> on(Log&, Back) { return fsm::pop; }
    Stay on(Log&, Ring) { return fsm::handled; }
};
struct Window : fsm::State {
    void on_enter(Log& log) { log.hooks.emplace_back("+Window"); }
    void on_exit(Log& log) { log.hooks.emplace_back("-Window"); }
    To<Pop<>> on(Log&, Back) { return fsm::pop; }
    To<fsm::Unwind> on(Log&, Home) { return fsm::unwind; }
    To<Push<Dialog>> on(Log&, Open);
};
struct Folder : Window {
    int answer = 0;

    void on_enter(Log& log) { log.hooks.emplace_back("+Folder"); }
    void on_exit(Log& log) { log.hooks.emplace_back("-Folder"); }
    To<fsm::Replace<Dialog>> on(Log&, Swap);
    To<Pop<>> on(Log&, Shut) { return fsm::pop; }
    Stay on(Log&, Chosen chosen) {
        answer = chosen.answer;
        return fsm::handled;
    }
    bool operator==(const Folder&) const = default;
};
struct Dialog : Window {
    int offer = 0;

    To<Pop<Chosen>> on(Log&, Choose) { return fsm::pop_with(Chosen{offer}); }
    bool operator==(const Dialog&) const = default;
};

To<Push<Folder>> Desktop::on(Log&, Open) { return fsm::push<Folder>; }
To<Push<Dialog>> Window::on(Log&, Open) { return fsm::push<Dialog>(42); }
To<fsm::Replace<Dialog>> Folder::on(Log&, Swap) { return fsm::replace<Dialog>; }

struct Chart {
    static constexpr std::string_view name = "desk";
    static constexpr std::size_t depth = 3;
    using Context = Log;
    using States = fsm::List<Desktop, Window, Folder, Dialog>;
    using Events = fsm::List<Open, Back, Swap, Home, Shut, Ring, Choose, Chosen>;
};

class Pushdown : public testing::Test {
protected:
    template <class... Events>
    void after(Events... events) {
        (stack.offer(log, events), ...);
        log.clear();
    }

    fsm::Pushdown<Chart> stack;
    Log log;
};

TEST_F(Pushdown, CoveringPausesAndUncoveringResumes) {
    stack.offer(log, Open{});
    stack.offer(log, Back{});
    EXPECT_THAT(log.hooks, ElementsAre("pause Desktop", "+Window", "+Folder", "-Folder", "-Window", "resume Desktop"));
    EXPECT_EQ(stack, fsm::Pushdown<Chart>());
}

TEST_F(Pushdown, StartEntersTheBottomState) {
    fsm::Pushdown<Chart> other{Folder{}};
    other.start(log);
    EXPECT_THAT(log.hooks, ElementsAre("+Window", "+Folder"));
}

TEST_F(Pushdown, OnlyTheTopIsUpdated) {
    after(Open{});
    EXPECT_FALSE(stack.update(log, Ring{}).is_consumed());
    EXPECT_THAT(log.reports, ElementsAre("asked Folder"));
}

TEST_F(Pushdown, AnOfferFallsUntilSomeoneTakesIt) {
    after(Open{}, Open{});
    EXPECT_EQ(stack.offer(log, Ring{}).by, "Desktop");
    EXPECT_THAT(log.reports, ElementsAre("asked Dialog", "asked Folder", "asked Desktop", "took Desktop"));
}

TEST_F(Pushdown, AnOfferThatNobodyTakesIsDropped) {
    after(Open{});
    const auto before = stack;
    EXPECT_FALSE(stack.offer(log, Choose{}).is_consumed());
    EXPECT_EQ(stack, before);
}

TEST_F(Pushdown, ACoveredStateThatPopsClosesAllAboveIt) {
    after(Open{}, Open{});
    stack.offer(log, Shut{});
    EXPECT_THAT(log.reports, ElementsAre("asked Dialog", "asked Folder", "took Folder", "transition Folder",
                                         "exited Dialog", "exited Folder", "resumed Desktop"));
}

TEST_F(Pushdown, APopHandsItsResultToTheStateBeneath) {
    after(Open{}, Open{}, Choose{});
    ASSERT_TRUE(stack.top_is<Folder>());
    EXPECT_EQ(stack.top_if<Folder>()->answer, 42);
}

TEST_F(Pushdown, ReplaceLeavesTheStateBeneathPaused) {
    after(Open{});
    stack.offer(log, Swap{});
    EXPECT_THAT(log.hooks, ElementsAre("-Folder", "-Window", "+Window"));
    EXPECT_EQ(stack.size(), 2U);
    EXPECT_EQ(stack.top_name(), "Dialog");
}

TEST_F(Pushdown, UnwindResumesOnlyTheBottom) {
    after(Open{}, Open{});
    stack.offer(log, Home{});
    EXPECT_THAT(log.hooks, ElementsAre("-Window", "-Folder", "-Window", "resume Desktop"));
}

TEST_F(Pushdown, PoppingTheLastStateIsRefused) {
    EXPECT_EQ(stack.offer(log, Back{}).reason, static_cast<int>(fsm::StackLimit::last_state));
    EXPECT_THAT(log.reports, ElementsAre("asked Desktop", "refused Desktop"));
    EXPECT_EQ(stack.size(), 1U);
}

TEST_F(Pushdown, PushingPastItsDepthIsRefused) {
    after(Open{}, Open{});
    EXPECT_EQ(stack.offer(log, Open{}).reason, static_cast<int>(fsm::StackLimit::full));
    EXPECT_EQ(stack.size(), 3U);
}

TEST_F(Pushdown, DescribesEachWayOfMoving) {
    using fsm::Edge;
    using enum fsm::Way;
    EXPECT_THAT(stack.describe().edges,
                testing::IsSupersetOf({Edge{"Desktop", "Open", "Folder", push}, Edge{"Window", "Back", "", pop},
                                       Edge{"Window", "Home", "", unwind}, Edge{"Folder", "Swap", "Dialog", replace},
                                       Edge{"Dialog", "Choose", "Chosen", pop}}));
}

}  // namespace
}  // namespace desk
