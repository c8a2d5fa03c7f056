// Every file under tests/scenarios is a test case of its own.
#include <gtest/gtest.h>

#include "support/shipped.hpp"

namespace dusk {
namespace {

std::vector<std::string> scenario_names() {
    const auto folder = project_root() / "tests" / "scenarios";
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".scenario") continue;
        names.push_back(entry.path().lexically_relative(folder).replace_extension().generic_string());
    }
    std::ranges::sort(names);
    return names;
}

class ScenarioFile : public testing::TestWithParam<std::string> {};

TEST_P(ScenarioFile, Holds) {
    const Scenario scenario =
        load_scenario(project_root() / "tests" / "scenarios" / (GetParam() + ".scenario"), shipped());
    const auto is_check = [&scenario](const Scenario::Line& line) {
        const command::Any any = scenario.command_on(line);
        return std::holds_alternative<command::Expect>(any) || std::holds_alternative<command::Until>(any);
    };
    EXPECT_TRUE(std::ranges::any_of(scenario.lines, is_check)) << "it expects nothing";
    Runner runner(scenario);
    EXPECT_TRUE(runner.run()) << runner.failure().value_or("");
}

INSTANTIATE_TEST_SUITE_P(Gameplay, ScenarioFile, testing::ValuesIn(scenario_names()), [](const auto& scenario) {
    std::string name = scenario.param;
    std::ranges::replace_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
    return name;
});

}  // namespace
}  // namespace dusk
