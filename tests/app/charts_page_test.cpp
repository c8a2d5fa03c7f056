#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>

#include "app/cli/program_charts.hpp"
#include "content/text_file.hpp"
#include "fsm/diagram.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

/// Fills the fence under each chart's heading, and adds a section for a chart that has none.
std::string with_fresh_charts(std::string page) {
    const std::string fence = "```mermaid\n";
    for (const fsm::ChartInfo& chart : program_charts()) {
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
