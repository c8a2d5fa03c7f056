// Times every frame of a scenario: its tick, its copy for rewinding, and the 640x360 picture drawn in software.
// Prints each level's heaviest ten seconds and its slowest frame. docs/performance.md has the command.
#include <fmt/format.h>

#include <chrono>
#include <iostream>
#include <map>
#include <numeric>

#include "app/window/picture.hpp"
#include "scenario/runner.hpp"
#include "view/paint/canvas.hpp"

namespace dusk {
namespace {

constexpr std::size_t stretch = std::size_t{10} * ticks_per_second;

struct Frame {
    std::string_view place;  // a level's name, or "menus" for what has a backdrop of its own
    int tick = 0;
    double milliseconds = 0;
};

/// The first frame in each place is left out, since it loads the place.
std::vector<Frame> time_frames(const Scenario& scenario) {
    const Assets& assets = scenario.assets;
    Runner runner(scenario);
    RewindHistory history(runner.game());
    Canvas paper;
    Picture picture(paper, assets);
    picture.reset(assets, history);

    std::vector<Frame> frames;
    std::optional<std::pair<screens::Backdrop, std::size_t>> shown;
    for (auto start = std::chrono::steady_clock::now(); runner.step(); start = std::chrono::steady_clock::now()) {
        const Game& game = runner.game();
        history.add(game, runner.input(), runner.journal());
        picture.advance(assets, history);
        picture.draw(assets, history, {});
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;

        const std::pair now{game.backdrop(), game.world.level_index};
        if (std::exchange(shown, now) != now) continue;
        const std::string_view level = game.world.level(assets.content).name;
        frames.push_back({game.backdrop() == screens::Backdrop::world ? level : "menus", game.ticks, taken.count()});
    }
    if (runner.failure()) throw std::runtime_error(*runner.failure());
    return frames;
}

double mean_of(std::span<const Frame> frames) {
    const auto add = [](double sum, const Frame& frame) { return sum + frame.milliseconds; };
    return std::accumulate(frames.begin(), frames.end(), 0.0, add) / static_cast<double>(frames.size());
}

void print_row(std::span<const Frame> frames) {
    const std::size_t length = std::min(stretch, frames.size());
    std::span<const Frame> heaviest = frames.first(length);
    for (std::size_t first = 0; first + length <= frames.size(); first += ticks_per_second) {
        if (mean_of(frames.subspan(first, length)) > mean_of(heaviest)) heaviest = frames.subspan(first, length);
    }
    const Frame& slowest = *std::ranges::max_element(frames, {}, &Frame::milliseconds);
    std::cout << fmt::format("| {} | {} | {:.2f} | {:.2f} | {} | {:.1f} | {} |\n", slowest.place, frames.size(),
                             mean_of(frames), mean_of(heaviest), heaviest.front().tick, slowest.milliseconds,
                             slowest.tick);
}

/// A frame counts at its quickest run, so that what else the machine was doing is not blamed on it.
void report(const std::filesystem::path& file, int runs) {
    const Scenario scenario = load_scenario(file, Assets(std::filesystem::path(DUSKPASS_ROOT) / "assets"));
    std::vector<Frame> frames = time_frames(scenario);
    for (int run = 1; run < runs; ++run) {
        std::ranges::transform(frames, time_frames(scenario), frames.begin(), [](const Frame& one, const Frame& other) {
            return std::ranges::min(one, other, {}, &Frame::milliseconds);
        });
    }

    std::cout << "| Place | Frames | Mean, ms | Heaviest 10 s, ms | From tick | Slowest, ms | At tick |\n"
                 "|---|--:|--:|--:|--:|--:|--:|\n";
    std::map<std::string_view, std::vector<Frame>> by_place;
    for (const Frame& frame : frames) by_place[frame.place].push_back(frame);
    for (const auto& [place, its_frames] : by_place) print_row(its_frames);
}

}  // namespace
}  // namespace dusk

int main(int argc, char* argv[]) try {
    if (argc != 3) throw std::runtime_error("usage: frame_times SCENARIO RUNS");
    dusk::report(argv[1], std::stoi(argv[2]));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
