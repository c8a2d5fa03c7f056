#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "e2e/process.hpp"

namespace dusk::e2e {

/// What the display shows.
struct Glimpse {
    static constexpr int width = 1280;
    static constexpr int height = 720;
    std::vector<std::uint32_t> pixels;

    std::uint32_t rgb(int x, int y) const { return pixels.at(static_cast<std::size_t>(y) * width + x) & 0xffffffU; }
};

/// An X server of the test's own, as large as the game's window and with no window manager.
class Display {
public:
    Display();

    /// For a process that is to open its window here.
    Words settings() const;
    /// Runs an X client, such as xdotool, and gives what it printed. Throws if it fails.
    std::string run(const Words& command) const;
    Glimpse glimpse() const;

private:
    ScratchFolder folder_;
    Process server_;
    std::string name_;
};

}  // namespace dusk::e2e
