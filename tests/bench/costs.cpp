// What a tick, a frame and a load cost. docs/performance.md has the commands.
#include <benchmark/benchmark.h>

#include "app/window/picture.hpp"
#include "bench/long_level.hpp"
#include "content/tiled.hpp"
#include "view/paint/canvas.hpp"

namespace dusk {
namespace {

/// Busier than any fight that the levels hold: both bosses and one of every other kind, in the temple.
constexpr std::string_view brawl = R"(
    level temple_gate
    give bullet 20
    spawn chief 140
    spawn brute 100
    spawn swordsman 60
    spawn duelist -40
    spawn crossbowman 200
    spawn bomber 180
    spawn spearman 80
    spawn prowler 120
    wait 1
)";
constexpr int round_ticks = 5 * ticks_per_second;

Input pressing(Button button) { return {Buttons{button}, Buttons{button}}; }

void tick_of_the_busiest_fight(benchmark::State& clock) {
    Played played(brawl);
    if (!played.runner.run()) return clock.SkipWithError(played.runner.failure()->c_str());
    Game game = played.runner.game();
    Journal journal;
    for ([[maybe_unused]] const auto pass : clock) {
        game.world.hero.health = played.content().tuning.hero.health;
        game.world.hit_stop = 0;  // a frozen tick would flatter the figure
        const Input input = pressing(game.ticks % 60 == 0 ? Button::shoot : Button::attack);
        game.tick(played.content(), game.ticks % 10 == 0 ? input : Input{}, journal);
        if (game.ticks == round_ticks) game = played.runner.game();
    }
    clock.counters["times_real_time"] = {1.0 / ticks_per_second, benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(tick_of_the_busiest_fight)->Unit(benchmark::kMicrosecond);

/// She runs to and fro at the start of `bamboo_path`, which has been made so many times as long.
struct Stroll {
    explicit Stroll(const benchmark::State& clock) : file(write_long_level(folder, static_cast<int>(clock.range()))) {}

    void tick() {
        input.held = {Button::run, game.ticks % round_ticks < round_ticks / 2 ? Button::right : Button::left};
        game.tick(assets.content, input, journal);
    }

    ScratchFolder folder;
    std::filesystem::path file;
    Assets assets = shipped();
    Game game = Game::in_level(assets.content, assets.find_or_load_level(file.string()).value());
    Input input;
    Journal journal;
};

/// The same, drawn at 640x360 in software and not scaled to a window.
struct DrawnStroll : Stroll {
    using Stroll::Stroll;

    void run_next_tick() {
        tick();
        history.add(game, input, journal);
        picture.advance(assets, history);
    }
    void draw(const Status& status = {}) { picture.draw(assets, history, status); }
    void warm_up() {
        for (int ticks = 0; ticks < round_ticks; ++ticks) run_next_tick();
        draw();
    }

    RewindHistory history{game};
    Canvas paper;
    Picture picture{paper, assets};
};

void load(benchmark::State& clock) {
    const Stroll stroll(clock);
    for ([[maybe_unused]] const auto pass : clock) load_level(stroll.file, stroll.assets.content.items.ids());
}
BENCHMARK(load)->ArgName("length")->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);

void tick(benchmark::State& clock) {
    Stroll stroll(clock);
    for ([[maybe_unused]] const auto pass : clock) stroll.tick();
    clock.counters["enemies"] = static_cast<double>(stroll.game.world.enemies.size());
}
BENCHMARK(tick)->ArgName("length")->Arg(1)->Arg(10)->Unit(benchmark::kMicrosecond);

/// A whole frame's work: a tick, its copy in the history, and the picture.
void frame(benchmark::State& clock, const Status& status) {
    DrawnStroll stroll(clock);
    stroll.warm_up();
    for ([[maybe_unused]] const auto pass : clock) {
        stroll.run_next_tick();
        stroll.draw(status);
    }
}

void rewound_frame(benchmark::State& clock) {
    DrawnStroll stroll(clock);
    stroll.warm_up();
    for ([[maybe_unused]] const auto pass : clock) {
        stroll.history.step_back();
        stroll.picture.reset(stroll.assets, stroll.history);
        stroll.draw();
    }
}

/// Whole rounds, so that every run draws the same pictures.
void in_rounds(benchmark::internal::Benchmark* run) {
    run->ArgName("length")->Arg(1)->Iterations(4 * round_ticks)->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(frame, plain, Status{})->Apply(in_rounds)->Arg(10);
BENCHMARK_CAPTURE(frame, inspected, Status{.inspecting = true})->Apply(in_rounds);
BENCHMARK(rewound_frame)->ArgName("length")->Arg(1)->Iterations(round_ticks)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace dusk
