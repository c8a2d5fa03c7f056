#include "platform/host.hpp"

#include <SDL_stdinc.h>
#include <SDL_video.h>

#include <thread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace dusk::platform {

int run(std::unique_ptr<Session> session) {
#ifdef __GLIBC__
    // Blocks this large get pages of their own, so a picture or a sound that is freed leaves no hole in the heap.
    mallopt(M_MMAP_THRESHOLD, 32 * 1024);
#endif
    // The game takes no text, and reading the table of accents takes Xlib a tenth of the launch.
    SDL_setenv("XCOMPOSEFILE", "/dev/null", 0);
    session->open_window();
    while (session->run_frame()) {
    }
    return session->finish();
}

void wait_for_frame(std::chrono::steady_clock::time_point due) { std::this_thread::sleep_until(due); }

SDL_Window* create_window(const std::string& title, int width, int height, int scale) {
    return SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width * scale,
                            height * scale, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

void set_fullscreen(SDL_Window* window, bool is_fullscreen) {
    SDL_SetWindowFullscreen(window, is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void frame_was_shown(bool /*wants_whole_scale*/) {}

void language_was_shown(const std::string& /*name*/) {}

bool can_quit() { return true; }

std::string hand_over(const std::filesystem::path& file) { return file.string(); }

std::launch job_launch_policy() { return std::launch::async; }

void give_back_spare_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

int sound_buffer_samples() { return 512; }  // 16 ms, about a tick

}  // namespace dusk::platform
