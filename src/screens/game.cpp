// The order of a game's tick. This is the only file that sends the screen stack events.
#include "screens/game.hpp"

namespace dusk {
namespace {

constexpr auto offer_order = [] {
    auto buttons = all_buttons;
    std::ranges::sort(buttons, {},
                      [](Button button) { return std::pair<int, Button>(row_of(button).offer_order, button); });
    return buttons;
}();

void offer(screens::Stack& stack, screens::ScreenContext& context, Button button) {
    using namespace screens;
    const screens::Press press{button};
    switch (button) {
        case Button::bag: stack.offer(context, BagPressed{press}); break;
        case Button::pause: stack.offer(context, PausePressed{press}); break;
        case Button::confirm: stack.offer(context, ConfirmPressed{press}); break;
        case Button::cancel: stack.offer(context, CancelPressed{press}); break;
        case Button::left: stack.offer(context, ArrowPressed{press, {-1, 0}}); break;
        case Button::right: stack.offer(context, ArrowPressed{press, {1, 0}}); break;
        case Button::up: stack.offer(context, ArrowPressed{press, {0, -1}}); break;
        case Button::down: stack.offer(context, ArrowPressed{press, {0, 1}}); break;
        default: stack.offer(context, press);
    }
}

}  // namespace

Game Game::at_title(const Content& content, const std::optional<Save>& saved, const Records& records) {
    Game game{.world = World::begin(content, content.first_level), .saved = saved, .records = records};
    if (saved) screens::note_reached(game.records, content, *saved);
    game.start_screens(content, screens::Stack(screens::Title{}));
    return game;
}

Game Game::in_level(const Content& content, std::size_t level) {
    Game game{World::begin(content, level)};
    game.start_screens(content, screens::Stack(screens::Play{}));
    return game;
}

Game Game::in_lesson(const Content& content, std::size_t lesson, const std::optional<Save>& saved,
                     const Records& records) {
    Game game = at_title(content, saved, records);
    game.start_screens(content, screens::Stack(screens::Lesson{.index = lesson}));
    return game;
}

void Game::start_screens(const Content& content, const screens::Stack& first) {
    Journal unheard = Journal::muted();
    screens::ScreenContext context{world, saved, records, lesson, preferences, content, unheard};
    stack = first;
    stack.start(context);
}

Request Game::tick(const Content& content, Input input, Journal& journal, std::optional<StagedBlow> staged) {
    ++ticks;
    journal.clear();
    const Buttons presses = controls.read(input, screen().takes_menu_keys, content.tuning);
    screens::ScreenContext context{world,       saved,   records, lesson,
                                   preferences, content, journal, controls.intent(world.hero.is<action::Defend>()),
                                   staged};

    if (input.pointer && input.pointer->entry < screens::entry_count(stack, content)) {
        stack.update(context, screens::Pointed{*input.pointer});
    }
    for (const Button button : offer_order) {
        if (!presses.has(button) || row_of(button).press_for == PressFor::nobody || context.screen_changed()) continue;
        journal.begin_route(button);
        offer(stack, context, button);
        journal.end_route();
    }
    if (!context.screen_changed()) stack.update(context, Tick{});

    if (context.screen_changed()) {
        controls.wait_for_fresh_presses();
        world.hero.presses = {};
    }
    if (context.screen_opened && screen().backdrop != screens::Backdrop::beneath) ++scene;
    if (context.wants_save && is_campaign()) {
        saved = Save::of(world, content);
        return Request::save;
    }
    return context.request;
}

bool Game::is_campaign() const {
    const auto* play = stack.get_if<screens::Play>(0);
    return play != nullptr && play->mode == screens::Play::Mode::campaign;
}

std::optional<std::string_view> Game::selected(const Content& content) const {
    if (const auto* panel = stack.top_if<screens::ItemPanel>()) {
        if (const auto item = panel->item(world)) return content.items[*item].id;
    }
    if (const auto* levels = stack.top_if<screens::Levels>())
        return content.courses.at(static_cast<std::size_t>(levels->selected)).name;
    if (const auto* list = stack.top_if<screens::Lessons>())
        return content.lessons.at(static_cast<std::size_t>(list->selected)).name;
    if (const auto* dialogue = stack.top_if<screens::Dialogue>()) {
        const std::vector<Line::Choice>& choices = dialogue->current(content).choices;
        if (!choices.empty())
            return content.story.answers.at(choices.at(static_cast<std::size_t>(dialogue->selected)).answer);
    }
    std::optional<std::string_view> entry;
    stack.visit(stack.size() - 1, [&](const auto& screen) {
        if constexpr (requires { screen.entries; })
            entry = screen.entries.at(static_cast<std::size_t>(screen.selected));
    });
    return entry;
}

}  // namespace dusk
