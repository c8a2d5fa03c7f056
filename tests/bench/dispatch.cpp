#include <benchmark/benchmark.h>

#include "fsm/machine.hpp"
#include "game/journal.hpp"

namespace dusk::hopper {

// A press that a parent takes, and that leaves two states and enters two, as the hero's jump does.
struct Toggle {};
struct Context {
    Journal journal;
    void observe(const fsm::Report& report) { journal.note(report); }
};

struct InAir;
struct OnGround : fsm::State {
    fsm::To<InAir> on(Context&, Toggle);
};
struct Idle : OnGround {};
struct InAir : fsm::State {
    fsm::To<OnGround> on(Context&, Toggle);
};
struct Jump : InAir {};

fsm::To<InAir> OnGround::on(Context&, Toggle) { return fsm::go<InAir>; }
fsm::To<OnGround> InAir::on(Context&, Toggle) { return fsm::go<OnGround>; }

struct Chart {
    static constexpr std::string_view name = "hopper";
    using Context = hopper::Context;
    using States = fsm::List<OnGround, Idle, InAir, Jump>;
    using Events = fsm::List<Toggle>;
};

void event_with_its_reports(benchmark::State& clock) {
    Context context;
    fsm::Machine<Chart> machine;
    machine.start(context);
    for ([[maybe_unused]] const auto pass : clock) {
        context.journal.clear();
        benchmark::DoNotOptimize(machine.dispatch(context, Toggle{}));
    }
}
BENCHMARK(event_with_its_reports);

}  // namespace dusk::hopper
