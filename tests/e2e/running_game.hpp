#pragma once

#include <gtest/gtest.h>

#include <memory>

#include "e2e/display.hpp"

namespace dusk::e2e {

/// A number in a trace line, by its name: the first "x" is the hero's.
double number_in(const std::string& line, const std::string& name);
inline int tick_of(const std::string& line) { return static_cast<int>(number_in(line, "tick")); }

/// The real binary in a real window, in a workshop's folder. Tests follow its trace as it grows, and wait for what
/// they expect to appear there, so they hold on a machine of any speed. A wait in vain throws.
class RealWindow : public testing::Test {
protected:
    /// Returns after the first tick.
    void start(Words arguments, const Words& settings = {});

    void xdotool(const Words& arguments) const;
    void tap(const std::string& key) const { xdotool({"key", "--delay", "0", key}); }
    void hold(const std::string& key) const { xdotool({"keydown", key}); }
    void release(const std::string& key) const { xdotool({"keyup", key}); }
    std::string window_id() const;

    /// Reads on through the trace, to the first line that fits.
    std::string until(const std::function<bool(const std::string&)>& fits, const std::string& what);
    std::string until(const std::string& text);
    /// Freezes the game, and gives the trace line of the tick that is shown, once no more are to come.
    std::string freeze();
    /// Presses F9, and gives the file that the game says it wrote.
    std::string save_run();
    void wait_for(const std::function<bool()>& condition, const std::string& what);

    Workshop folder;
    Display display;
    std::unique_ptr<Process> game;

private:
    std::ifstream trace_;
    std::string unfinished_line_;
    int runs_saved_ = 0;
};

}  // namespace dusk::e2e
