#include "scenario/chart.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>

#include "content/text_file.hpp"
#include "fsm/diagram.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

std::vector<std::string> screen_arrows(std::string_view with) {
    std::vector<std::string> arrows;
    std::istringstream lines(fsm::to_mermaid(screens::Stack::describe()));
    for (std::string line; std::getline(lines >> std::ws, line);) {
        if (line.find(with) != std::string::npos) arrows.push_back(line);
    }
    return arrows;
}

TEST(Charts, an_inherited_pop_leads_each_screen_back_to_the_one_that_pushes_it) {
    EXPECT_THAT(screen_arrows("CancelPressed / pop"),
                testing::UnorderedElementsAre(
                    testing::StartsWith("Bag --> Play:"), testing::StartsWith("Craft --> Actions:"),
                    testing::StartsWith("Actions --> Bag:"), testing::StartsWith("Pause --> Play:"),
                    testing::StartsWith("Options --> Title:"), testing::StartsWith("Options --> Pause:"),
                    testing::StartsWith("Keys --> Options:"), testing::StartsWith("Capture --> Keys:"),
                    testing::StartsWith("Confirm --> Title:")));
}

/// Fills the fence under each chart's heading, and adds a section for a chart that has none.
std::string with_fresh_charts(std::string page) {
    const std::string fence = "```mermaid\n";
    for (const fsm::ChartInfo& chart : all_charts()) {
        const std::string heading = "\n## " + std::string(chart.name) + "\n";
        if (page.find(heading) == std::string::npos) page += heading + "\n" + fence + "```\n";
        const std::size_t start = page.find(fence, page.find(heading)) + fence.size();
        page.replace(start, page.find("```", start) - start, fsm::to_mermaid(chart));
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
