// Module.page is the Hooks of page/duskpass.d.ts.
#include "platform/host.hpp"

#include <SDL_events.h>
#include <SDL_hints.h>
#include <emscripten.h>

#include <iostream>
#include <utility>

// SDL calls these from its own JavaScript without saying so, and the linker would leave them out.
EM_JS_DEPS(sdl, "$autoResumeAudioContext,$dynCall,$UTF8ToString");

namespace dusk::platform {
namespace {

constexpr int still_running = -1;
constexpr int failed = 2;

std::unique_ptr<Session> running;

}  // namespace

int run(std::unique_ptr<Session> session) {
    if (running) std::exchange(running, nullptr)->finish();
    EM_ASM(Module.page.opening());
    session->open_window();
    running = std::move(session);
    return 0;
}

/// The page calls this for each frame. It gives the exit status once the session is over.
extern "C" EMSCRIPTEN_KEEPALIVE int run_frame() {
    if (!running) return failed;
    try {
        return running->run_frame() ? still_running : std::exchange(running, nullptr)->finish();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        running.reset();
        return failed;
    }
}

/// The page calls this when its tab is hidden, which the game takes as it takes losing the focus.
extern "C" EMSCRIPTEN_KEEPALIVE void interrupt() {
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
    SDL_PushEvent(&event);
}

void wait_for_frame(std::chrono::steady_clock::time_point /*due*/) {}

SDL_Window* create_window(const std::string& title, int width, int height, int /*scale*/) {
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return SDL_CreateWindow(title.c_str(), 0, 0, width, height, 0);
}

void set_fullscreen(SDL_Window* /*window*/, bool is_fullscreen) {
    EM_ASM(Module.page.setFullscreen(Boolean($0)), is_fullscreen);
}

void frame_was_shown(bool wants_whole_scale) { EM_ASM(Module.page.frameWasShown(Boolean($0)), wants_whole_scale); }

void language_was_shown(const std::string& name) {
    EM_ASM(Module.page.languageWasShown(UTF8ToString($0)), name.c_str());
}

bool can_quit() { return false; }

std::string hand_over(const std::filesystem::path& file) {
    EM_ASM(Module.page.download(UTF8ToString($0)), file.c_str());
    return file.filename();
}

std::launch job_launch_policy() { return std::launch::deferred; }

void give_back_spare_memory() {}  // WebAssembly's memory can only grow

// 32 ms. Sound is mixed between frames, on the same thread, so a buffer has to outlast a slow frame.
int sound_buffer_samples() { return 1024; }

}  // namespace dusk::platform
