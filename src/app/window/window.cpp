#include "app/window/window.hpp"

#include <algorithm>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "app/window/enlarge.hpp"
#include "platform/host.hpp"
#include "view/paint/sdl_calls.hpp"

namespace dusk {
namespace {

constexpr int first_scale = 2;
constexpr int minimised_frames_a_second = 10;

[[noreturn]] void fail_to(const std::string& what) {
    throw std::runtime_error("cannot " + what + ": " + SDL_GetError());
}

/// In the picture's proportions.
Vec largest_within(Vec room) {
    return {std::max(1, std::min(room.x, room.y * picture_width / picture_height)),
            std::max(1, std::min(room.y, room.x * picture_height / picture_width))};
}

/// With no display SDL falls back, without a word, on a driver that shows nothing.
bool fell_back_on_no_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* asked_for = SDL_getenv("SDL_VIDEODRIVER");
    return (driver == "offscreen" || driver == "dummy") && (asked_for == nullptr || *asked_for == '\0');
}

}  // namespace

SdlHandle<SDL_Surface> load_icon(const AssetFolders& assets) {
    return load_image(assets.find("sprites/window_icon.png"));
}

Box picture_area(Vec window, bool whole_scale) {
    const int scale = std::max(1, std::min(window.x / picture_width, window.y / picture_height));
    const Vec size = whole_scale ? Vec{picture_width * scale, picture_height * scale} : largest_within(window);
    return box_at({(window.x - size.x) / 2, (window.y - size.y) / 2}, size);
}

Vec picture_point(Vec mouse, Vec window, Vec output, bool whole_scale) {
    const Box area = picture_area(output, whole_scale);
    const Vec pixel{floor_div(mouse.x * output.x, std::max(window.x, 1)),
                    floor_div(mouse.y * output.y, std::max(window.y, 1))};
    return {floor_div((pixel.x - area.left) * picture_width, size_of(area).x),
            floor_div((pixel.y - area.top) * picture_height, size_of(area).y)};
}

Vec first_window_size(Vec room) {
    return largest_within(
        {std::min(room.x, picture_width * first_scale), std::min(room.y, picture_height * first_scale)});
}

Window::Video::Video() {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");  // or Windows would blur the picture on a scaled desktop
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) fail_to("open a window");
    if (fell_back_on_no_display()) {
        SDL_Quit();
        throw std::runtime_error("there is no display to open a window on; 'duskpass test' needs none");
    }
}

Window::Video::~Video() { SDL_Quit(); }

void Window::Close::operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }

Window::Window(const std::string& title, const AssetFolders& assets) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    window_.reset(platform::create_window(title, picture_width, picture_height, first_scale));
    if (!window_) fail_to("open a window");
    SDL_SetWindowMinimumSize(window_.get(), picture_width, picture_height);
    SDL_SetWindowIcon(window_.get(), load_icon(assets).get());
    SDL_StopTextInput();  // or a Chinese or Japanese input method would swallow the letter keys

    renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE));
    if (!renderer_) fail_to("draw in the window");
    if ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_RESIZABLE) != 0) fit_the_desktop();
    remake_textures();
}

// Only now, because a window's frame has no size until the window is shown.
void Window::fit_the_desktop() {
    SDL_Rect desktop{};
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_.get()), &desktop) != 0) return;
    Box frame;
    SDL_GetWindowBordersSize(window_.get(), &frame.top, &frame.left, &frame.bottom, &frame.right);
    const Vec room{desktop.w - frame.left - frame.right, desktop.h - frame.top - frame.bottom};
    const Vec size = first_window_size(room);
    if (size.x == picture_width * first_scale) return;
    SDL_SetWindowSize(window_.get(), size.x, size.y);
    SDL_SetWindowPosition(window_.get(), desktop.x + frame.left + (room.x - size.x) / 2,
                          desktop.y + frame.top + (room.y - size.y) / 2);
}

void Window::set_title(const std::string& title) { SDL_SetWindowTitle(window_.get(), title.c_str()); }

bool Window::is_minimised() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0; }

void Window::set_fullscreen(bool is_fullscreen) {
    if (std::exchange(is_fullscreen_, is_fullscreen) == is_fullscreen) return;
    platform::set_fullscreen(window_.get(), is_fullscreen);
}

void Window::update_cursor(bool is_needed) const {
    SDL_ShowCursor(is_needed || !is_fullscreen_ ? SDL_ENABLE : SDL_DISABLE);
}

Vec Window::point_under(Vec mouse) const {
    Vec window;
    Vec output;
    SDL_GetWindowSize(window_.get(), &window.x, &window.y);
    SDL_GetRendererOutputSize(renderer(), &output.x, &output.y);
    return picture_point(mouse, window, output, whole_scale_);
}

void Window::remake_textures() {
    picture_.reset(SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, picture_width,
                                     picture_height));
    if (!picture_) fail_to("draw in the window");
    enlargement_ = 0;
}

// Stretched directly, some pixels would be wider than others, or all of them blurred. So the picture is enlarged by a
// whole number first, and only the little that remains is smoothed.
SDL_Texture* Window::enlarged_for(Vec size) {
    if (size.x % picture_width == 0) return picture_.get();
    const int scale = ceil_div(size.x, picture_width);
    if (std::exchange(enlargement_, scale) != scale) {
        enlarged_.reset(SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                                          picture_width * scale, picture_height * scale));
        if (!enlarged_) fail_to("draw in the window");
        SDL_SetTextureScaleMode(enlarged_.get(), SDL_ScaleModeLinear);
    }
    SDL_SetRenderTarget(renderer(), enlarged_.get());
    SDL_RenderCopy(renderer(), picture_.get(), nullptr, nullptr);
    SDL_SetRenderTarget(renderer(), nullptr);
    return enlarged_.get();
}

void Window::show(const Canvas& canvas) {
    Vec window;
    SDL_GetRendererOutputSize(renderer(), &window.x, &window.y);
    const Box area = picture_area(window, whole_scale_);
    if (size_of(area) != window) {
        SDL_SetRenderDrawColor(renderer(), 0, 0, 0, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer());
        SDL_RenderFlush(renderer());
    }
    // The software renderer draws on the window's surface, and presents that.
    SDL_Surface* surface = is_software() ? SDL_GetWindowSurface(window_.get()) : nullptr;
    if (surface == nullptr || !enlarge_onto(canvas, *surface, area)) {
        SDL_UpdateTexture(picture_.get(), nullptr, canvas.pixels().row(0).data(), picture_width * int{sizeof(Pixel)});
        const SDL_Rect place{area.left, area.top, size_of(area).x, size_of(area).y};
        SDL_RenderCopy(renderer(), enlarged_for(size_of(area)), nullptr, &place);
    }
    SDL_RenderPresent(renderer());
    platform::frame_was_shown(whole_scale_);
}

bool Window::is_software() const {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer(), &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

void Window::wait_for_next_frame() {
    const auto period = std::chrono::nanoseconds(std::chrono::seconds(1)) / frames_a_second();
    next_frame_ = std::max(next_frame_ + period, std::chrono::steady_clock::now());
    platform::wait_for_frame(next_frame_);
}

int Window::frames_a_second() const {
    if (is_minimised()) return minimised_frames_a_second;
    if (is_software()) return ticks_per_second;

    // A little above the display's rate, which SDL rounds, so that a working vertical sync is what sets the pace.
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return std::max(mode.refresh_rate, ticks_per_second) + 1;
}

}  // namespace dusk
