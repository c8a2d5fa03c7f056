// What differs between a program with a window of its own and one in a web page. desktop/ and web/ answer it.
#pragma once

#include <chrono>
#include <filesystem>
#include <future>
#include <memory>
#include <string>

struct SDL_Window;

namespace dusk::platform {

/// Something that is shown frame by frame. A browser calls for the frames after main has returned, so all that they
/// need lives in this object and not on the stack.
class Session {
public:
    Session() = default;
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    virtual ~Session() = default;

    /// Separate from the constructor, so that the running session goes on if the new one's file fails to load.
    virtual void open_window() = 0;
    /// False when it is over.
    virtual bool run_frame() = 0;
    /// Gives the exit status.
    virtual int finish() = 0;
};

/// A desktop runs it to its end and gives its exit status. A page ends any other, starts this one and gives 0 at once.
int run(std::unique_ptr<Session> session);
/// A browser sets the pace itself, so there it does nothing.
void wait_for_frame(std::chrono::steady_clock::time_point due);

/// A desktop's is `scale` times the size, and can be resized. A page scales the picture itself. Null if it failed.
SDL_Window* create_window(const std::string& title, int width, int height, int scale);
void set_fullscreen(SDL_Window* window, bool is_fullscreen);
/// After each frame that was drawn, for a page that has to scale it.
void frame_was_shown(bool wants_whole_scale);
/// A page has words of its own, which follow the game's.
void language_was_shown(const std::string& name);

/// A page cannot close its tab.
bool can_quit();
/// Gives the player a file that was written for them, and says what they know it as: a path, or a download's name.
std::string hand_over(const std::filesystem::path& file);
/// Deferred where there are no threads.
std::launch job_launch_policy();
/// Hands what has been freed back to the system, where that can be done.
void give_back_spare_memory();
/// How many samples are mixed at a time.
int sound_buffer_samples();

}  // namespace dusk::platform
