#include "scenario/chart.hpp"

#include <gmock/gmock.h>

#include <sstream>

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
                    testing::StartsWith("Confirm --> Title:"), testing::StartsWith("Dialogue --> Play:"),
                    testing::StartsWith("Levels --> Title:"), testing::StartsWith("Lessons --> Title:"),
                    testing::StartsWith("Pause --> Lesson:")));
}

}  // namespace
}  // namespace dusk
