#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "content/asset_folders.hpp"
#include "view/paint/canvas.hpp"
#include "view/paint/sdl_handle.hpp"

struct SDL_Window;

namespace dusk {

/// Throws FileError.
SdlHandle<SDL_Surface> load_icon(const AssetFolders& assets);

/// Where the picture goes in a window of this size: centred, and as large as fits, or at the largest whole scale.
Box picture_area(Vec window, bool whole_scale);

/// The pixel of the picture under the mouse, which is outside the picture over the black bars. The mouse and `window`
/// are in the desktop's units and `output` is in real pixels, which differ on a high-density display.
Vec picture_point(Vec mouse, Vec window, Vec output, bool whole_scale);

/// Twice the picture, or as much of that as fits in the room that the desktop has for it.
Vec first_window_size(Vec room);

/// A window that shows the 640x360 picture.
class Window {
public:
    /// Throws if there is no display.
    Window(const std::string& title, const AssetFolders& assets);

    void set_title(const std::string& title);
    bool is_minimised() const;
    /// Does nothing if that is what was asked for last.
    void set_fullscreen(bool is_fullscreen);
    void set_whole_scale(bool whole_scale) { whole_scale_ = whole_scale; }
    /// In fullscreen the cursor is hidden unless it is needed.
    void update_cursor(bool is_needed) const;
    Vec point_under(Vec mouse) const;

    /// After the graphics driver has thrown its textures away.
    void remake_textures();
    void show(const Canvas& canvas);
    /// Vertical sync cannot be relied on for this: the software renderer claims it, and does not wait.
    void wait_for_next_frame();

private:
    struct Video {
        Video();
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };
    struct Close {
        void operator()(SDL_Window* window) const;
    };

    SDL_Renderer* renderer() const { return renderer_.get(); }
    void fit_the_desktop();
    SDL_Texture* enlarged_for(Vec size);
    bool is_software() const;
    int frames_a_second() const;

    Video video_;
    std::unique_ptr<SDL_Window, Close> window_;
    SdlHandle<SDL_Renderer> renderer_;
    SdlHandle<SDL_Texture> picture_;
    SdlHandle<SDL_Texture> enlarged_;
    int enlargement_ = 0;
    std::chrono::steady_clock::time_point next_frame_;
    bool is_fullscreen_ = false;
    bool whole_scale_ = false;
};

}  // namespace dusk
