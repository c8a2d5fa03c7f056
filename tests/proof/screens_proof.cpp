// Searches the real screen stack, with a small bag, until no new state appears.
#include <gtest/gtest.h>

#include "proof/bag_rules.hpp"
#include "proof/story_rules.hpp"
#include "proof/verdict.hpp"
#include "support/shipped.hpp"

namespace dusk {
namespace {

/// What she may come to in the level, in place of a key.
enum class Arrival : std::uint8_t { none, talk, exit, end };
constexpr auto arrival_names =
    std::to_array<std::string_view>({"", "reach a talk", "reach an exit", "leave the last level"});

/// A key goes down, stays down for a second tick, and comes up.
struct Keystroke {
    Buttons buttons;
    std::optional<Pointer> pointer{};  // with no key, the mouse moves
    Arrival arrival = Arrival::none;
};

std::string to_string(const Keystroke& key) {
    if (key.pointer) return fmt::format("point {}", key.pointer->entry);
    if (key.arrival != Arrival::none) return std::string(arrival_names.at(static_cast<std::size_t>(key.arrival)));
    std::string line = "press";
    for (const Button button : all_buttons) line += key.buttons.has(button) ? fmt::format(" {}", name_of(button)) : "";
    return line;
}

/// Every button alone, and the keys that press two.
std::vector<Keystroke> all_keystrokes() {
    std::vector<Keystroke> keys{{{Button::confirm, Button::attack}},
                                {{Button::cancel, Button::defend}},
                                {{Button::cancel, Button::pause}},
                                {{Button::up, Button::jump}}};
    for (const Button button : all_buttons) keys.push_back({{button}});
    for (const int entry : {1, Bag::slot_count}) keys.push_back({{}, Pointer{entry}});
    for (const Arrival arrival : {Arrival::talk, Arrival::exit, Arrival::end}) keys.push_back({.arrival = arrival});
    return keys;
}

struct Desk {
    screens::Stack stack;
    Bag bag;
    bool has_save = false;
    bool has_records = false;  // of the first two courses
    Answers answers{};
    std::optional<lessons::LessonRun> lesson{};

    bool operator==(const Desk&) const = default;
};

struct DeskHash {
    std::size_t operator()(const Desk& desk) const {
        std::size_t hash = 0;
        for (std::size_t level = 0; level < desk.stack.size(); ++level)
            hash = fsm::hash_of(hash, 1, selection(desk.stack, level));
        if (const auto* talk = desk.stack.top_if<screens::Dialogue>())
            hash = fsm::hash_of(hash, talk->line, talk->shown_for);
        if (const auto* results = desk.stack.top_if<screens::Results>()) hash = fsm::hash_of(hash, results->shown_for);
        if (desk.lesson) hash = fsm::hash_of(hash, desk.lesson->index, desk.lesson->step, desk.lesson->goals_met);
        for (const Bag::Slot& slot : desk.bag.slots()) hash = fsm::hash_of(hash, slot.item + 1, slot.count);
        return hash;
    }
};

/// She stands wounded on a flat floor, so that only the screens and the bag vary.
class Counter {
public:
    Counter() {
        // No bag can hold this result, so that "no room" is met without a full one.
        content_.items.recipes.push_back(
            {item_called("water"), item_called("potion"), item_called("iron"), Bag::stack_limit + 1});
        content_.story.talks = {{.name = "every_kind_of_line",
                                 .lines = {{},
                                           {.kind = Line::Kind::choice, .choices = {{0}, {1}}},
                                           {.needs = 0},
                                           {.kind = Line::Kind::entrance, .needs = 1}}}};
        const Lesson::Step open_the_bag{.kind = Lesson::Step::Kind::play,
                                        .version = "cured/pushdown",
                                        .buttons = {Button::bag},
                                        .start = 200,
                                        .goals = {{.conditions = {{"lesson.closed", Condition::Op::equal, 1.0}}}}};
        content_.lessons.assign(2, {.steps = {{}, open_the_bag, {}, {.kind = Lesson::Step::Kind::summary}}});
        for (Level& level : content_.levels)
            std::erase_if(level.objects, [](const Placement& placed) { return placed.has("talk"); });
        Level& floor = content_.levels.back();
        floor.par = ticks_per_second;
        talk_ = place(floor, "talk", floor.start + Vec{px(64), 0}, {{"talk", 0, "every_kind_of_line"}}).id;
        exit_ = place(floor, "exit", Box::standing_at(floor.start + Vec{px(200), 0}, standing_size)).feet();
        const World wounded = start_.world;
        start_.world = World::begin(content_, wounded.level_index);
        start_.world.hero = wounded.hero;
        start_.world.bag = wounded.bag;
        start_.world.level_ticks = wounded.level_ticks;
        save_ = Save::of(World::begin(content_, 0));
        records_[0] = records_[1] = {true, Result{.points = 50}};
    }

    Desk first_desk() const { return {start_.stack, start_.world.bag}; }

    std::string_view play(Desk& desk, Keystroke key, fsm::Coverage& coverage) {
        Game game = start_;
        game.stack = desk.stack;
        game.world.bag = desk.bag;
        if (desk.has_save) game.saved = save_;
        if (desk.has_records) game.records = records_;
        game.world.answers = desk.answers;
        game.lesson = desk.lesson;
        arrive(game.world, key.arrival);
        const Game before = game;
        tick(game, {key.buttons, key.buttons, key.pointer}, coverage);
        std::string_view broken = Stroke{before, game, key.buttons, content_.items}.broken_rule();
        if (broken.empty()) broken = broken_story_rule(before, game, key.buttons);

        const bool is_out_of_range = selection(game.stack) >= std::max(screens::entry_count(game.stack, content_), 1);
        if (is_out_of_range) broken = "the selection stays within its menu";

        const screens::Stack changed = game.stack;
        tick(game, {key.buttons, {}}, coverage);
        const bool is_left_alone =
            game.world.hero.is<action::Ready, action::UseItem>() && !game.world.hero.is<movement::Jump>();
        const bool has_changed = changed.top_name() != before.stack.top_name();
        const bool has_turned_to_a_page = game.stack.top_is<screens::LessonPage>();  // which a lesson does by itself
        const bool has_changed_again = game.stack.top_name() != changed.top_name() && !has_turned_to_a_page;
        if (broken.empty() && has_changed && (!is_left_alone || has_changed_again)) {
            broken = "a_new_screen_needs_a_fresh_press";
        }

        desk = {game.stack, game.world.bag, game.saved.has_value(), game.records[0].best.has_value()};
        if (game.stack.top_is<screens::Dialogue>()) desk.answers = game.world.answers;
        if (game.stack.top_is<screens::Ending>())
            desk.stack = screens::Stack(screens::Ending{{{}, screens::Ending::input_lock_ticks}});
        if (game.stack.name_at(0) != "Play") desk.bag = {};  // whatever starts next brings its own
        if (game.screen().is_cutscene) desk.bag = {};        // it has no part in one
        if (game.lesson) desk.lesson = without_its_yard(*game.lesson);
        return broken;
    }

private:
    /// Where she stands in it has no part in the screens, and the wait after a last goal is cut short.
    lessons::LessonRun without_its_yard(lessons::LessonRun run) const {
        const int depth = run.trial.pouch.depth;
        run.trial.yard = lessons::Yard(run.staged(content_));
        run.trial.pouch = {.depth = depth};
        run.stagings = 0;
        run.pause = run.has_met_all(content_) ? lessons::LessonRun::pause_ticks : 0;
        return run;
    }

    void arrive(World& world, Arrival arrival) {
        flow::Context level{world, content_, journal_};
        if (arrival == Arrival::talk) world.start_object(content_, *world.find_object(talk_), "Due");
        if (arrival == Arrival::exit) world.hero.body.place(exit_);
        if (arrival == Arrival::end) world.flow.start_in(level, flow::Finished{});
    }

    void tick(Game& game, Input input, fsm::Coverage& coverage) {
        game.tick(content_, input, journal_);
        tick_off(coverage, journal_);
    }

    static Game wounded_with_a_small_bag(Played& played) {
        played.runner.run();
        return played.runner.game();
    }

    Played played_{"give herb 2\ngive water 2\ngive potion\nset hero.health 10\nwait 1"};
    Content content_ = played_.content();
    Game start_ = wounded_with_a_small_bag(played_);
    Save save_;
    Records records_;
    int talk_ = 0;
    Vec exit_;
    Journal journal_;
};

/// Cancel leads out of every submenu, confirm out of the results and the ending, Pause's third entry out of a lesson,
/// and the title's third into training.
Button way_out_of(const Desk& desk) {
    const screens::Stack& stack = desk.stack;
    if (stack.top_is<screens::Title>() || (desk.lesson && stack.top_is<screens::Pause>()))
        return selection(stack) == 2 ? Button::confirm : selection(stack) < 2 ? Button::down : Button::up;
    if (stack.top_is<screens::Lesson>() && desk.lesson->trial.pouch.depth > 0) return Button::bag;
    if (stack.top_is<screens::Lesson>() || stack.top_is<screens::LessonPage>()) return Button::pause;
    return stack.size() > 1 && !stack.top_is<screens::Results>() ? Button::cancel : Button::confirm;
}

bool gets_back_to_play(Counter& counter, Desk desk) {
    fsm::Coverage ignored({});
    for (int step = 0; step < 20 && !desk.stack.top_is<screens::Play>(); ++step)
        counter.play(desk, {{way_out_of(desk)}}, ignored);
    return desk.stack.top_is<screens::Play>();
}

TEST(Proof, TheScreensKeepTheirRulesInEveryStateSearched) {
    const std::vector<Keystroke> keys = all_keystrokes();
    Counter counter;
    fsm::Coverage coverage({screens::Stack::describe()});

    const auto step = [&](Desk& desk, Keystroke key) { return counter.play(desk, key, coverage); };
    const auto check = [&](const Desk& desk) -> std::string_view {
        return gets_back_to_play(counter, desk) ? "" : "there is always a way back to Play";
    };
    const auto found = fsm::explore(counter.first_desk(), keys, step, check, DeskHash{});

    ASSERT_EQ(counter_example(found), "");
    EXPECT_EQ(coverage.list_unreached(), "") << "these were never reached";
    fmt::print("screens: {} states, {} keystrokes tried\n", found.values, found.values * keys.size());
}

}  // namespace
}  // namespace dusk
