#include "app/live_play.hpp"

#include <fmt/format.h>

#include "content/file_error.hpp"
#include "content/save_file.hpp"
#include "scenario/recording.hpp"

namespace dusk {
namespace {

/// A scenario with no lines that starts, on the fresh assets, where `level` of the old ones did.
Scenario starting_in(std::optional<std::size_t> level, const Assets& old, Assets fresh) {
    if (!level) return {{}, std::move(fresh)};
    const std::filesystem::path& file = old.level_files.at(*level);
    const std::string& name = old.content.levels.at(*level).name;
    const bool is_shipped = old.content.find_level(name) == level && std::ranges::count(fresh.level_files, file) > 0;
    const auto found = fresh.find_or_load_level(is_shipped ? name : file.string());
    if (!found) throw FileError(file, 1, "this level is being played; put its file back");
    return {{}, std::move(fresh), found};
}

/// A save names its items and level, where a game numbers them.
std::optional<Save> carried_over(const std::optional<Save>& saved, const Assets& old, const Assets& fresh) {
    if (!saved) return std::nullopt;
    return read_save(write_save(*saved, old.content), "save.toml", fresh.content);
}

Records carried_over(const Records& records, const Assets& old, const Assets& fresh) {
    return records_in(book_of(records, old.content), fresh.content);
}

/// Nothing if the lesson is gone.
std::optional<std::size_t> carried_over(std::size_t lesson, const Assets& old, const Assets& fresh) {
    const std::vector<Lesson>& lessons = fresh.content.lessons;
    const auto found = std::ranges::find(lessons, old.content.lessons.at(lesson).name, &Lesson::name);
    return found != lessons.end() ? std::optional<std::size_t>(found - lessons.begin()) : std::nullopt;
}

/// A talk that is being told will be told again, so that its answer is not lost.
Save save_to_go_on_from(const Game& game, const Content& content) {
    World world = game.world;
    if (const auto* dialogue = game.stack.top_if<screens::Dialogue>())
        world.start_object(content, *world.find_object(dialogue->object));
    return Save::of(world);
}

/// Scenario lines that give a game in `level` her bag, health and place, as far as the new content allows.
std::string lines_that_restore(const World& world, const Content& old, const Content& fresh, std::size_t level) {
    if (world.hero.is<movement::Dead>()) return "";
    std::string lines =
        fmt::format("set hero.health {}\nset hero.ammo {}\n", std::min(world.hero.health, fresh.tuning.hero.health),
                    std::min(world.hero.ammo, fresh.tuning.gun.barrels));
    const auto set_count = [&](ItemId id, int count) {
        const std::string& item = old.items[id].id;
        if (fresh.items.find(item)) lines += fmt::format("set bag.{} {}\n", item, count);
    };
    for (const Bag::Slot& slot : world.checkpoint.bag.slots()) set_count(slot.item, 0);
    for (const Bag::Slot& slot : world.bag.slots()) set_count(slot.item, slot.count);
    const Vec place{to_px(world.hero.body.feet.x), to_px(world.hero.body.feet.y)};
    const Box body = Box::standing_at({px(place.x), px(place.y)}, standing_size);
    const bool is_on_the_map = place.y >= 0 && body.bottom <= fresh.levels.at(level).height();
    if (is_on_the_map && !Terrain(fresh.levels.at(level)).has_rock(body)) {
        lines += fmt::format("set hero.x {}\nset hero.y {}\n", place.x, place.y);
    }
    return lines;
}

/// Where Quit is not offered, an arrow that would land on it starts from it instead, and so goes one entry further.
/// That is ordinary input, so a recording ends the same where Quit is offered.
Input passing_over_quit(Input input, const Game& game, const Content& content) {
    if (!game.stack.top_is<screens::Title>()) return input;
    constexpr int quit = static_cast<int>(screens::Title::Entry::quit);
    Game trial = game;
    Journal unheard = Journal::muted();
    const Request request = trial.tick(content, input, unheard);
    const auto* title = trial.stack.top_if<screens::Title>();
    if (request == Request::quit || (title != nullptr && title->selected == quit)) input.pointer = {.entry = quit};
    return input;
}

}  // namespace

LivePlay::LivePlay(Assets assets, std::optional<std::size_t> level, const Player& player,
                   std::optional<std::size_t> lesson)
    : Playthrough({.assets = std::move(assets), .level = level, .saved = player.saved(), .lesson = lesson}) {
    scenario_.records = player.records(scenario_.assets.content);
    history_ = History(set_up(preference_lines(player.settings().preferences)));
}

Game LivePlay::set_up(const std::string& lines) {
    set_up_ = lines;
    Scenario parsed = parse_scenario(lines, {}, assets());
    scenario_.text = std::move(parsed.text);
    scenario_.lines = std::move(parsed.lines);
    Runner runner(scenario_);
    runner.run();
    set_up_ticks_ = runner.game().ticks;
    return runner.game();
}

Request LivePlay::tick(Game& game, Input input) {
    inputs_.resize(static_cast<std::size_t>(game.ticks - set_up_ticks_));
    inputs_.push_back(input);
    return game.tick(assets().content, input, journal_);
}

bool LivePlay::play_on(Player& player) {
    Game game = history_.now().game;
    // F11 changes this behind the game's back, and a rewind should not undo it.
    game.preferences.set(Preference::fullscreen, player.settings().preferences[Preference::fullscreen]);
    Input input = player.take_input(game);
    if (!player.can_quit()) input = passing_over_quit(input, game, assets().content);
    const Request request = tick(game, input);
    history_.add(game, input, journal_);
    player.follow(game, request, assets());
    return request != Request::quit;
}

bool LivePlay::catch_up_with(Player& player) {
    const Game& game = history_.now().game;
    if (!game.stack.top_is<screens::Title>() || !player.profile().look_for_another_save(assets())) return false;
    scenario_.level.reset();
    scenario_.lesson.reset();
    scenario_.saved = player.saved();
    scenario_.records = player.records(assets().content);
    history_ = History(set_up(preference_lines(game.preferences)));
    return true;
}

std::string LivePlay::as_scenario(const std::filesystem::path& folder) const {
    const Game& game = history_.now().game;
    const std::span played(inputs_.data(), static_cast<std::size_t>(game.ticks - set_up_ticks_));
    std::string start = scenario_.saved && !scenario_.level ? save_lines(assets(), *scenario_.saved) : "";
    if (scenario_.lesson) start += fmt::format("lesson {}\n", assets().content.lessons.at(*scenario_.lesson).name);
    if (start.empty()) start = start_line(assets(), scenario_.level, folder);
    return write_recording(first_assets_, start + records_lines(assets(), scenario_.records) + set_up_, played, game);
}

Scenario LivePlay::on(const Assets& fresh) const {
    Scenario start = starting_in(scenario_.level, assets(), fresh);
    start.saved = carried_over(scenario_.saved, assets(), fresh);
    start.records = carried_over(scenario_.records, assets(), fresh);
    if (scenario_.lesson) start.lesson = carried_over(*scenario_.lesson, assets(), fresh);
    return start;
}

// A campaign is taken up again from its checkpoint, so that the shrine, the fallen and the tally all outlive the edit.
void LivePlay::begin_again(const Assets& fresh) {
    const Game& old = history_.now().game;
    const auto* play = old.stack.get_if<screens::Play>(0);
    const std::optional<Save> on_disk = carried_over(old.saved, assets(), fresh);
    Scenario start =
        starting_in(play != nullptr ? std::optional(old.world.level_index) : std::nullopt, assets(), fresh);
    start.saved =
        old.is_campaign() ? carried_over(save_to_go_on_from(old, assets().content), assets(), fresh) : on_disk;
    start.records = carried_over(old.records, assets(), fresh);
    if (old.lesson) start.lesson = carried_over(old.lesson->index, assets(), fresh);
    // A replay becomes a plain visit, since its score starts again where she stands.
    const screens::Play mode = play != nullptr && play->mode != screens::Play::Mode::replay ? *play : screens::Play{};

    std::string lines = preference_lines(old.preferences);
    if (old.is_campaign()) lines += "tap confirm\nwait 1\n";
    if (start.level) lines += lines_that_restore(old.world, assets().content, start.assets.content, *start.level);
    if (old.is_campaign()) {
        lines += "wait 1\n";  // in which she leaves the shrine, so that this is not saved over the player's file
        start.level.reset();
    }

    scenario_ = std::move(start);
    Game game = set_up(lines);
    game.saved = on_disk;
    if (play != nullptr) game.start_screens(assets().content, screens::Stack(mode));
    if (play != nullptr && old.screen().covers_world) tick(game, {.pressed = {Button::pause}});
    history_ = History(game);
}

}  // namespace dusk
