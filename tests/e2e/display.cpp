#include "e2e/display.hpp"

#include <cstring>
#include <stdexcept>

namespace dusk::e2e {

// With -displayfd the server finds a free number, and prints it once it is ready.
Display::Display()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", "-nolisten", "tcp", "-extension",
               "GLX", "-fbdir", "."},
              folder_.path()) {
    const bool answered = eventually([this] { return server_.has_ended() || server_.out().ends_with('\n'); });
    if (!answered || server_.has_ended()) throw std::runtime_error("Xvfb did not start: " + server_.err());
    name_ = ":" + std::to_string(std::stoi(server_.out()));
}

Words Display::settings() const {
    return {"DISPLAY=" + name_, "SDL_RENDER_DRIVER=software", "SDL_FRAMEBUFFER_ACCELERATION=0"};
}

std::string Display::run(const Words& command) const {
    Process client(command, folder_.path(), settings());
    if (client.wait() != 0) throw std::runtime_error(command.front() + " failed: " + client.err());
    return client.out();
}

// The server keeps its screen in an XWD file, whose pixels come last.
Glimpse Display::glimpse() const {
    Glimpse seen{std::vector<std::uint32_t>(std::size_t{Glimpse::width} * Glimpse::height)};
    const std::size_t bytes = seen.pixels.size() * sizeof(std::uint32_t);
    const std::string file = folder_.read("Xvfb_screen0");
    std::memcpy(seen.pixels.data(), &file.at(file.size() - bytes), bytes);
    return seen;
}

}  // namespace dusk::e2e
