#include <fmt/format.h>

#include "content/data_files.hpp"

namespace dusk {
namespace {

RankScale read_ranks(TomlFile& file) {
    constexpr int full_marks = 100;
    const auto points = [&](const std::string& key) { return file.whole("ranks." + key, 0, full_marks); };
    const auto count = [&](const std::string& key) { return file.whole("ranks." + key, 1, 1000); };
    const RankScale scale{{points("time"), points("wounds"), points("parries"), points("secrets")},
                          count("wounds_allowed"),
                          count("parries_wanted"),
                          {points("s"), points("a"), points("b")}};
    if (scale.most.total() != full_marks) {
        file.fail("ranks",
                  fmt::format("gives {} points for time, wounds, parries and secrets; they should add up to {}",
                              scale.most.total(), full_marks));
    }
    if (!std::ranges::is_sorted(scale.least_points, std::greater{}))
        file.fail("ranks", "should ask more points for s than for a, and for a than for b");
    return scale;
}

}  // namespace

void read_campaign(TomlFile file, Content& content) {
    const auto level_at = [&](const std::string& key) {
        const std::string name = file.text(key);
        const std::optional<std::size_t> level = content.find_level(name);
        if (!level) file.fail(key, fmt::format("is '{:.60}'; name a map in the levels folder, without .tmx", name));
        return *level;
    };
    content.first_level = level_at("first_level");
    content.training_level = level_at("training_level");
    content.courses = list_courses(content);
    content.ranks = read_ranks(file);
    content.replay_bag = read_bag(file, "replay_bag", content.items);
    file.reject_unread_keys();
}

}  // namespace dusk
