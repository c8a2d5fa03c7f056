#include "fsm/diagram.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace drawing {
namespace {

using testing::HasSubstr;

/// A lamp that is Off, or On and then Dim or Bright.
fsm::ChartInfo lamp_chart() {
    return {"lamp",
            {{"Off"}, {"On", "", false}, {"Dim", "On"}, {"Bright", "On"}},
            {{"Off", "Flick", "On"},
             {"On", "Flick", "Off"},
             {"On", "Fuse", "Off"},
             {"On", "Turn", "Bright"},
             {"Bright", "Tick", "On"}}};
}

std::vector<std::string> mermaid_arrows(const fsm::ChartInfo& chart, std::string_view with) {
    std::vector<std::string> arrows;
    std::istringstream lines(fsm::to_mermaid(chart));
    for (std::string line; std::getline(lines >> std::ws, line);) {
        if (line.find(with) != std::string::npos) arrows.push_back(line);
    }
    return arrows;
}

TEST(Diagram, MermaidHasNestingInitialStatesAndOneArrowForParallelEdges) {
    EXPECT_EQ(fsm::to_mermaid(lamp_chart()), R"(stateDiagram-v2
    [*] --> Off
    Off
    state On {
        [*] --> Dim
        state "any On" as any_On
        Dim
        Bright
    }
    Off --> On: Flick
    On --> Off: Flick, Fuse
    any_On --> Bright: Turn
    Bright --> Dim: Tick
)");
}

TEST(Diagram, DotHasAClusterForEachParentAndJoinsOnlyNodes) {
    EXPECT_THAT(fsm::to_dot(lamp_chart()), testing::EndsWith(R"(
    "Off"
    subgraph cluster_On {
        label="On"
        "Dim"
        "Bright"
        "any_On" [label="any On" style="rounded,dashed"]
        "start_On" [shape=point width=0.12]
        "start_On" -> "Dim"
    }
    "start_" [shape=point width=0.12]
    "start_" -> "Off"
    "Off" -> "Dim" [label="Flick"]
    "any_On" -> "Off" [label="Flick\nFuse"]
    "any_On" -> "Bright" [label="Turn"]
    "Bright" -> "Dim" [label="Tick"]
}
)"));
}

TEST(Diagram, APopIsFollowedThroughReplacementsAndAnUnwindToTheBottomEvenRoundLoops) {
    using enum fsm::Way;
    const fsm::ChartInfo book{"book",
                              {{"Cover"}, {"Page"}, {"Index"}, {"Memo"}},
                              {{"Cover", "Open", "Page", push},
                               {"Page", "Turn", "Index", replace},
                               {"Index", "Turn", "Page", replace},
                               {"Index", "Read", "Memo", push},
                               {"Memo", "Read", "Memo", push},
                               {"Index", "Shut", "Found", pop},
                               {"Memo", "Drop", "", unwind}}};
    EXPECT_THAT(mermaid_arrows(book, "/ pop"), testing::ElementsAre("Index --> Cover: Shut / pop with Found"));
    EXPECT_THAT(mermaid_arrows(book, "/ unwind"), testing::ElementsAre("Memo --> Cover: Drop / unwind"));
}

TEST(Diagram, ShowsEachKindOfHistoryInsideItsParent) {
    using enum fsm::HistoryKind;
    fsm::ChartInfo chart = lamp_chart();
    chart.edges = {{"Off", "Flick", "On", fsm::Way::go, shallow}, {"Off", "Clap", "On", fsm::Way::go, deep}};
    EXPECT_THAT(fsm::to_mermaid(chart), HasSubstr(R"(
        state "H" as shallow_On
        state "H*" as deep_On
        Dim
        Bright
    }
    Off --> shallow_On: Flick
    Off --> deep_On: Clap
)"));
    EXPECT_THAT(fsm::to_dot(chart), HasSubstr("\n        \"deep_On\" [label=\"H*\" shape=circle]\n"));
    EXPECT_THAT(fsm::to_dot(chart), HasSubstr(R"("Off" -> "shallow_On" [label="Flick"])"));
}

TEST(Diagram, ShowsATimerWithItsDurationIfThatIsAConstant) {
    fsm::ChartInfo chart = lamp_chart();
    chart.edges = {{.from = "Dim", .event = "TimeUp", .to = "Off", .is_timer = true, .after = 30},
                   {.from = "Off", .event = "TimeUp", .to = "Dim", .is_timer = true, .after = 0.25},
                   {.from = "Bright", .event = "TimeUp", .to = "Dim", .is_timer = true}};
    EXPECT_THAT(mermaid_arrows(chart, "after"), testing::ElementsAre("Dim --> Off: after 30", "Off --> Dim: after 0.25",
                                                                     "Bright --> Dim: after timeout"));
}

TEST(Diagram, ANameStaysTextWhateverIsInIt) {
    const fsm::ChartInfo chart{"a \"hand\"",
                               {{"Holding<Sword>", "", false}, {"Note", "Holding<Sword>"}, {"Key<'\"'>"}},
                               {{"Note", "Got<Sword>", "Key<'\"'>"}}};
    EXPECT_EQ(fsm::to_mermaid(chart), R"(stateDiagram-v2
    [*] --> Holding_60_Sword_62_
    state "Holding#60;Sword#62;" as Holding_60_Sword_62_
    state Holding_60_Sword_62_ {
        [*] --> Note_state
        state "Note" as Note_state
    }
    state "Key#60;'#34;'#62;" as Key_60__39__34__39__62_
    Note_state --> Key_60__39__34__39__62_: Got#60;Sword#62;
)");
    EXPECT_THAT(fsm::to_dot(chart), testing::AllOf(testing::StartsWith(R"(digraph "a \"hand\"" {)"),
                                                   HasSubstr(R"(subgraph "cluster_Holding<Sword>" {)"),
                                                   HasSubstr(R"("Note" -> "Key<'\"'>" [label="Got<Sword>"])")));
}

TEST(Diagram, AParentsNameMayHaveSpaces) {
    const fsm::ChartInfo chart{"guard", {{"On duty", "", false}, {"Walking", "On duty"}}, {}};
    EXPECT_THAT(fsm::to_dot(chart), HasSubstr(R"(subgraph "cluster_On duty" {)"));
}

TEST(Diagram, AStackMayPushAStateThatItsChartDoesNotList) {
    const fsm::ChartInfo chart{"menus",
                               {{"Title"}, {"Options"}},
                               {{"Title", "Cheat", "Console", fsm::Way::push},
                                {"Title", "Confirm", "Options", fsm::Way::push},
                                {"Options", "Cancel", "", fsm::Way::pop}}};
    EXPECT_THAT(mermaid_arrows(chart, "/ pop"), testing::ElementsAre("Options --> Title: Cancel / pop"));
}

}  // namespace
}  // namespace drawing
