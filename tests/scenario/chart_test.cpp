#include "scenario/chart.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>

#include "content/text_file.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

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
    std::istringstream lines(draw_chart(chart, ChartFormat::mermaid));
    for (std::string line; std::getline(lines >> std::ws, line);) {
        if (line.find(with) != std::string::npos) arrows.push_back(line);
    }
    return arrows;
}

TEST(Charts, mermaid_has_nesting_initial_states_and_one_arrow_for_parallel_edges) {
    EXPECT_EQ(draw_chart(lamp_chart(), ChartFormat::mermaid), R"(stateDiagram-v2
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

TEST(Charts, dot_has_a_cluster_for_each_parent_and_joins_only_nodes) {
    EXPECT_THAT(draw_chart(lamp_chart(), ChartFormat::dot), testing::EndsWith(R"(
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

TEST(Charts, an_inherited_pop_leads_each_screen_back_to_the_one_that_pushes_it) {
    EXPECT_THAT(mermaid_arrows(screens::Stack::describe(), "CancelPressed / pop"),
                testing::UnorderedElementsAre(
                    testing::StartsWith("Bag --> Play:"), testing::StartsWith("Craft --> Actions:"),
                    testing::StartsWith("Actions --> Bag:"), testing::StartsWith("Pause --> Play:"),
                    testing::StartsWith("Options --> Title:"), testing::StartsWith("Options --> Pause:"),
                    testing::StartsWith("Keys --> Options:"), testing::StartsWith("Capture --> Keys:"),
                    testing::StartsWith("Confirm --> Title:")));
}

TEST(Charts, a_pop_is_followed_through_replacements_and_an_unwind_to_the_bottom_even_round_loops) {
    using enum fsm::Way;
    const fsm::ChartInfo book{"book",
                              {{"Cover"}, {"Page"}, {"Index"}, {"Note"}},
                              {{"Cover", "Open", "Page", push},
                               {"Page", "Turn", "Index", replace},
                               {"Index", "Turn", "Page", replace},
                               {"Index", "Read", "Note", push},
                               {"Note", "Read", "Note", push},
                               {"Index", "Shut", "Found", pop},
                               {"Note", "Drop", "", unwind}}};
    EXPECT_THAT(mermaid_arrows(book, "/ pop"), testing::ElementsAre("Index --> Cover: Shut / pop with Found"));
    EXPECT_THAT(mermaid_arrows(book, "/ unwind"), testing::ElementsAre("Note --> Cover: Drop / unwind"));
}

/// Fills the fence under each chart's heading, and adds a section for a chart that has none.
std::string with_fresh_charts(std::string page) {
    const std::string fence = "```mermaid\n";
    for (const fsm::ChartInfo& chart : all_charts()) {
        const std::string heading = "\n## " + std::string(chart.name) + "\n";
        if (page.find(heading) == std::string::npos) page += heading + "\n" + fence + "```\n";
        const std::size_t start = page.find(fence, page.find(heading)) + fence.size();
        page.replace(start, page.find("```", start) - start, draw_chart(chart, ChartFormat::mermaid));
    }
    return page;
}

TEST(Charts, in_the_docs_are_those_of_the_code) {
    const std::filesystem::path file = project_root() / "docs" / "charts.md";
    std::string page = read_text_file(file);
    std::erase(page, '\r');
    if (std::getenv("DUSKPASS_REDRAW") != nullptr) {
        page = with_fresh_charts(page);
        ASSERT_TRUE(std::ofstream(file) << page << std::flush);
    }
    EXPECT_TRUE(page == with_fresh_charts(page))
        << "docs/charts.md is stale. Redraw it with: DUSKPASS_REDRAW=1 ./run tests -R Charts";
}

}  // namespace
}  // namespace dusk
