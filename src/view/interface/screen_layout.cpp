#include "view/interface/screen_layout.hpp"

#include "screens/game.hpp"

namespace dusk {
namespace {

using Hints = std::vector<std::string_view>;

/// One call for each screen, and none for their parents, so that a new screen does not compile until it has its own.
struct LayoutOf {
    const InterfaceKit& kit;
    const Content& content;
    const World& world;
    const std::optional<lessons::LessonRun>& lesson;

    ScreenLayout operator()(const screens::Play&) const { return {}; }
    ScreenLayout operator()(const screens::Ending&) const { return {}; }

    ScreenLayout operator()(const screens::Title&) const {
        return {.hints = Hints{"hints.choose", "hints.confirm"}, .note = "title.inspector"};
    }

    ScreenLayout operator()(const screens::Dialogue& dialogue) const {
        const Line::Kind kind = dialogue.current(content).kind;
        if (kind == Line::Kind::entrance) return {};
        if (kind == Line::Kind::choice) return {.hints = Hints{"hints.choose", "hints.confirm", "hints.skip"}};
        return {.hints = Hints{"hints.next", "hints.skip"}};
    }

    ScreenLayout operator()(const screens::Results&) const { return {.hints = Hints{"hints.next"}}; }

    ScreenLayout operator()(const screens::Levels&) const {
        return {.is_overlay = true,
                .hides_menus_beneath = true,
                .trail = {kit.words("title.levels")},
                .hints = Hints{"hints.choose", "hints.play", "hints.back"},
                .note = "replay.about"};
    }

    ScreenLayout operator()(const screens::Lessons&) const {
        return {.is_overlay = true,
                .hides_menus_beneath = true,
                .trail = {kit.words("title.lessons")},
                .hints = Hints{"hints.choose", "hints.confirm", "hints.back"},
                .note = "lesson.note"};
    }

    ScreenLayout operator()(const screens::Lesson&) const {
        const lessons::LessonRun& run = lesson.value();
        const char* help = run.demonstration                 ? "hints.let_me"
                           : run.staged(content).is_flawed() ? "hints.show_me"
                                                             : "hints.again";
        return {.hints = Hints{"hints.walk", help, "hints.pause"}};
    }

    ScreenLayout operator()(const screens::LessonPage&) const {
        if (lesson.value().is_done(content)) return {.hints = Hints{"hints.choose", "hints.confirm"}};
        if (lesson->can_go_back(content)) return {.hints = Hints{"hints.next", "hints.back", "hints.pause"}};
        return {.hints = Hints{"hints.next", "hints.pause"}};
    }

    ScreenLayout operator()(const screens::Confirm&) const {
        return {.is_overlay = true,
                .trail = {kit.words("title.new_game")},
                .hints = Hints{"hints.choose", "hints.confirm", "hints.back"}};
    }

    ScreenLayout operator()(const screens::Pause&) const {
        ScreenLayout layout{.is_overlay = true, .hints = Hints{"hints.choose", "hints.confirm", "hints.back"}};
        const std::string place = lesson ? lesson->lesson(content).key("title") : "levels." + world.level(content).name;
        if (kit.text.has(place)) layout.trail.push_back(kit.words(place));
        return layout;
    }

    ScreenLayout operator()(const screens::Options& options) const {
        const bool opens_keys = options.selected == screens::Options::keys_row;
        return {.is_overlay = true,
                .hides_menus_beneath = true,
                .trail = {kit.words("title.options")},
                .hints = Hints{"hints.choose", opens_keys ? "hints.confirm" : "hints.change", "hints.back"}};
    }

    ScreenLayout operator()(const screens::Keys&) const {
        return {.is_overlay = true,
                .hides_menus_beneath = true,
                .trail = {kit.words("options.keys")},
                .hints = Hints{"hints.move", "hints.confirm", "hints.back"}};
    }

    ScreenLayout operator()(const screens::Capture&) const { return {.is_overlay = true, .hints = Hints{}}; }

    ScreenLayout operator()(const screens::Bag& bag) const {
        return item_panel(bag, "bag.name", ScreenLayout::lone_bag_centring);
    }

    ScreenLayout operator()(const screens::Actions&) const {
        return {.is_overlay = true,
                .hints = Hints{"hints.choose", "hints.confirm", "hints.back", "hints.close"},
                .centring = 119};
    }

    ScreenLayout operator()(const screens::Craft& craft) const { return item_panel(craft, "actions.craft", 12); }

    ScreenLayout item_panel(const screens::ItemPanel& panel, std::string_view name, int centring) const {
        ScreenLayout layout{.is_overlay = true,
                            .trail = {kit.words(name)},
                            .hints = Hints{"hints.move", "hints.confirm", "hints.back", "hints.close"},
                            .centring = centring};
        if (const auto item = panel.item(world)) layout.trail.push_back(kit.name_of_item(content.items[*item]));
        return layout;
    }
};

}  // namespace

std::vector<ScreenLayout> layouts_of(const InterfaceKit& kit, const Snapshot& snapshot) {
    const screens::Stack& stack = snapshot.game.stack;
    const LayoutOf layout_of{kit, snapshot.content, snapshot.game.world, snapshot.game.lesson};
    std::vector<ScreenLayout> layouts;
    for (std::size_t level = 0; level < stack.size(); ++level) {
        stack.visit(level, [&](const auto& screen) { layouts.push_back(layout_of(screen)); });
    }
    return layouts;
}

}  // namespace dusk
