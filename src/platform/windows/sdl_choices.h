// Read before each of SDL's own files: the parts of it that the game does without.
#define HAVE_LIBC 1
#include <SDL_config.h>

// Direct3D 9 and 11, OpenGL and software are left to draw with.
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_D3D12
#undef SDL_VIDEO_RENDER_OGL_ES2
#undef SDL_VIDEO_VULKAN
#define SDL_HAVE_YUV 0

// MinGW 10 lacks this header. XInput, DirectInput and HID are left for gamepads.
#undef HAVE_WINDOWS_GAMING_INPUT_H
#undef SDL_JOYSTICK_WGI

// No other SDL is loaded in place of this one.
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0

// Every file reads this, which takes longer than compiling most of them, so it is precompiled here.
#include <intrin.h>
