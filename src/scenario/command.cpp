#include "scenario/command.hpp"

#include <fmt/ranges.h>

#include <cmath>

#include "content/words.hpp"
#include "game/names_of.hpp"
#include "scenario/fields.hpp"

namespace dusk {
namespace {

constexpr double furthest_px = 200'000;

int parse_px(std::string_view word, double least) {
    return static_cast<int>(std::lround(parse_number(word, least, furthest_px) * subpixels));
}

Buttons parse_buttons(const Words& words) {
    if (words.empty()) throw LineError(fmt::format("name one or more buttons from {}", fmt::join(button_names, ", ")));
    Buttons buttons;
    for (const std::string& word : words) buttons.add(static_cast<Button>(choose(word, button_names, "button")));
    return buttons;
}

ItemId parse_item(std::string_view word, const Content& content) {
    return static_cast<ItemId>(choose(word, content.items.ids(), "item"));
}

command::Point parse_point(const Words& words) {
    constexpr int most = 999;
    need_words(words, 1, 2, "point ENTRY [VALUE]");
    command::Point point{{parse_number(words[0], 0, most)}};
    if (words.size() > 1) point.pointer.value = parse_number(words[1], 0, most);
    return point;
}

command::Any parse_set(const Words& words, const Content& content) {
    using command::Set;
    using enum Set::Field;
    need_words(words, 2, 2, "set hero.health 50");
    if (constexpr std::string_view bag = "bag."; lower_case(words[0]).starts_with(bag)) {
        return command::SetCount{parse_item(words[0].substr(bag.size()), content),
                                 parse_number(words[1], 0, Bag::stack_limit)};
    }
    const Tuning& tuning = content.tuning;
    Words fields{"hero.health", "hero.ammo", "hero.x", "hero.y"};
    const std::size_t of_hers = fields.size();
    for (const PreferenceRange& range : preference_ranges) fields.push_back(fmt::format("options.{}", range.name));
    const std::size_t index = choose(words[0], fields, "field to set called");
    if (index >= of_hers) {
        const auto preference = static_cast<Preference>(index - of_hers);
        return command::Prefer{preference,
                               parse_number(words[1], range_of(preference).least, range_of(preference).most)};
    }
    const auto field = static_cast<Set::Field>(index);
    if (field == health) return Set{field, parse_number(words[1], 1, tuning.hero.health)};
    if (field == ammo) return Set{field, parse_number(words[1], 0, tuning.gun.barrels)};
    return Set{field, parse_px(words[1], 0)};
}

Condition parse_trace_condition(std::string_view text, const Assets& assets) {
    return parse_condition(text, [&assets](std::string& field) { return domain_of(field, assets.content); });
}

}  // namespace

command::Any parse_command(std::string_view verb, std::string_view rest, const Assets& assets) {
    const Words words = split(rest, blanks);
    if (verb == "give") {
        need_words(words, 1, 2, "give ITEM [COUNT]");
        return command::Give{parse_item(words[0], assets.content),
                             words.size() > 1 ? parse_number(words[1], 1, Bag::stack_limit) : 1};
    }
    if (verb == "spawn") {
        need_words(words, 2, 2, "spawn KIND DX");
        return command::Spawn{all_enemy_kinds()[choose(words[0], names_of(all_enemy_kinds()), "enemy")],
                              parse_px(words[1], -furthest_px)};
    }
    if (verb == "hit") {
        need_words(words, 2, 2, "hit DAMAGE front|behind");
        constexpr std::array<std::string_view, 2> sides{"front", "behind"};
        return command::Hit{{parse_number(words[0], 0, 1'000'000), choose(words[1], sides, "side") == 0}};
    }
    if (verb == "wait") {
        need_words(words, 1, 1, "wait TICKS");
        return command::Wait{parse_number(words[0], 0, max_scenario_ticks)};
    }
    if (verb == "set") return parse_set(words, assets.content);
    if (verb == "point") return parse_point(words);
    if (verb == "hold") return command::Hold{parse_buttons(words)};
    if (verb == "release") return command::Release{parse_buttons(words)};
    if (verb == "tap") return command::Tap{parse_buttons(words)};
    if (verb == "until") return command::Until{parse_trace_condition(rest, assets)};
    return command::Expect{parse_trace_condition(rest, assets)};
}

}  // namespace dusk
