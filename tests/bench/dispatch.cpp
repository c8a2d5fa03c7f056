// One chart in three forms. Each run is a million events, so callgrind's millions are instructions an event.
#include <benchmark/benchmark.h>

#include "bench/charted.hpp"
#include "bench/switched.hpp"
#include "bench/textbook.hpp"

namespace dusk::puppet {
namespace {

struct Beat {
    Input input;
    int ticks;  // until the next
};

/// Nearly five seconds of busy play, through every state and back to Idle.
constexpr std::array<Beat, 17> routine{{
    {Input::walk, 12},
    {Input::run, 30},
    {Input::jump, 44},
    {Input::landed, 2},
    {Input::run, 20},
    {Input::dodge, 20},
    {Input::duck, 10},
    {Input::jump, 5},
    {Input::walk, 15},
    {Input::floor_lost, 14},
    {Input::landed, 6},
    {Input::wounded, 20},
    {Input::run, 25},
    {Input::jump, 10},
    {Input::killed, 30},
    {Input::revived, 8},
    {Input::stop, 9},
}};
constexpr int events = 1'000'000;

enum class Mix : std::uint8_t { inputs_only, with_ticks };

// Out of line, or the compiler would follow her through the routine and leave no machine to measure.
[[gnu::noinline]] void send(auto& hero, Input input) { hero.handle(input); }
[[gnu::noinline]] void send_tick(auto& hero) { hero.update(); }

template <class Hero, Mix mix>
[[gnu::noinline]] void perform() {
    Hero hero;
    for (int left = events; left > 0;) {
        if constexpr (requires { hero.journal; }) hero.journal->clear();
        for (const Beat& beat : routine) {
            const int ticks = mix == Mix::with_ticks ? beat.ticks : 0;
            send(hero, beat.input);
            for (int tick = 0; tick < ticks; ++tick) send_tick(hero);
            left -= 1 + ticks;
        }
    }
    benchmark::DoNotOptimize(hero);
}

template <class Hero, Mix mix>
void dispatch(benchmark::State& clock) {
    for ([[maybe_unused]] const auto pass : clock) perform<Hero, mix>();
}

void once(benchmark::internal::Benchmark* run) { run->Iterations(1)->Unit(benchmark::kMillisecond); }

BENCHMARK(dispatch<textbook::Hero, Mix::inputs_only>)->Apply(once);
BENCHMARK(dispatch<switched::Hero, Mix::inputs_only>)->Apply(once);
BENCHMARK(dispatch<charted::Hero<charted::Unobserved>, Mix::inputs_only>)->Apply(once);
BENCHMARK(dispatch<charted::Hero<charted::Observed>, Mix::inputs_only>)->Apply(once);
BENCHMARK(dispatch<textbook::Hero, Mix::with_ticks>)->Apply(once);
BENCHMARK(dispatch<switched::Hero, Mix::with_ticks>)->Apply(once);
BENCHMARK(dispatch<charted::Hero<charted::Unobserved>, Mix::with_ticks>)->Apply(once);
BENCHMARK(dispatch<charted::Hero<charted::Observed>, Mix::with_ticks>)->Apply(once);

}  // namespace
}  // namespace dusk::puppet
