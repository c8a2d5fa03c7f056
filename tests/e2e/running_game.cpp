#include "e2e/running_game.hpp"

#include <utility>

namespace dusk::e2e {

double number_in(const std::string& line, const std::string& name) {
    const std::string label = '"' + name + "\":";
    const std::size_t at = line.find(label);
    if (at == std::string::npos) throw std::runtime_error("there is no " + label + " in " + line);
    return std::stod(line.substr(at + label.size()));
}

void RealWindow::start(Words arguments, const Words& settings) {
    arguments.insert(arguments.begin(), DUSKPASS_PROGRAM);
    arguments.insert(arguments.end(), {"--assets", "assets", "--trace", "live.jsonl"});
    Words all_settings = display.settings();
    all_settings.insert(all_settings.end(), settings.begin(), settings.end());
    folder.write("live.jsonl", "");
    trace_.open(folder / "live.jsonl");
    game = std::make_unique<Process>(arguments, folder.path(), all_settings);
    until(R"("tick":1,)");
}

void RealWindow::xdotool(const Words& arguments) const {
    Words command{"xdotool"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    display.run(command);
}

std::string RealWindow::window_id() const {
    return std::to_string(std::stol(display.run({"xdotool", "search", "--onlyvisible", "--class", "duskpass"})));
}

void RealWindow::wait_for(const std::function<bool()>& condition, const std::string& what) {
    bool holds = false;
    const bool stopped = eventually([&] {
        const bool was_over = game->has_ended();
        holds = condition();
        return holds || was_over;
    });
    if (!stopped || !holds) throw std::runtime_error("waited in vain for " + what + "\n" + game->out() + game->err());
}

std::string RealWindow::until(const std::function<bool(const std::string&)>& fits, const std::string& what) {
    std::string line;
    const auto read_on = [&] {
        trace_.clear();
        for (std::string piece; std::getline(trace_, piece);) {
            unfinished_line_ += piece;
            if (trace_.eof()) break;
            line = std::exchange(unfinished_line_, {});
            if (fits(line)) return true;
        }
        return false;
    };
    wait_for(read_on, what);
    return line;
}

std::string RealWindow::until(const std::string& text) {
    return until([&](const std::string& line) { return line.find(text) != std::string::npos; }, text);
}

// Keys arrive in order, so the saved run says where the game stopped.
std::string RealWindow::freeze() {
    tap("F5");
    const std::string run = folder.read(save_run());
    const std::string label = "expect tick = ";
    const int tick = std::stoi(run.substr(run.rfind(label) + label.size()));
    const std::string trace = folder.read("live.jsonl");
    trace_.clear();
    trace_.seekg(static_cast<std::streamoff>(trace.rfind(R"({"tick":)" + std::to_string(tick) + ",")));
    unfinished_line_.clear();
    return until("");
}

std::string RealWindow::save_run() {
    const std::string name = "run_" + std::to_string(++runs_saved_) + ".scenario";
    tap("F9");
    wait_for([&] { return game->out().find((folder / name).string()) != std::string::npos; }, name);
    return name;
}

}  // namespace dusk::e2e
