// What the main things cost: cmake --build build --target bench && build/tests/bench
#include <SDL_render.h>
#include <benchmark/benchmark.h>

#include "app/picture.hpp"
#include "support/shipped.hpp"
#include "view/paint/offscreen.hpp"

namespace dusk {
namespace {

/// Four enemies round her, all of whom have seen her.
constexpr std::string_view brawl =
    "spawn swordsman 70\nspawn swordsman -70\nspawn brute 130\nspawn crossbowman -180\nwait 30\n";

void tick_of_a_fight(benchmark::State& clock) {
    Played played(brawl);
    played.runner.run();
    Game game = played.runner.game();
    Journal journal;
    for ([[maybe_unused]] const auto pass : clock) {
        const Buttons swing = game.ticks % 10 == 0 ? Buttons{Button::attack} : Buttons{};
        game.tick(played.content(), {swing, swing}, journal);
        if (game.ticks == 4 * ticks_per_second) game = played.runner.game();  // before anyone has won
    }
}
BENCHMARK(tick_of_a_fight);

void copy_of_a_game(benchmark::State& clock) {
    Played played(brawl);
    played.runner.run();
    for ([[maybe_unused]] const auto pass : clock) {
        Game copy = played.runner.game();
        benchmark::DoNotOptimize(copy);
    }
    clock.counters["bytes"] = sizeof(Game);
}
BENCHMARK(copy_of_a_game);

/// At 640x360 in software, without scaling it to a window.
void frame(benchmark::State& clock, const Status& status) {
    Played played("level bamboo_path\nhold right\nwait 200\n");
    const Assets& assets = played.scenario.assets;
    const Offscreen paper;
    Picture picture(paper.renderer(), assets);
    History history(played.runner.game());
    while (played.runner.step()) {
        history.add(played.runner.game(), played.runner.input(), played.runner.journal());
        picture.advance(assets, history);
    }
    for ([[maybe_unused]] const auto pass : clock) {
        picture.draw(assets, history, status);
        SDL_RenderFlush(paper.renderer());
    }
}
BENCHMARK_CAPTURE(frame, plain, Status{})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, inspected, Status{.inspecting = true})->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace dusk
