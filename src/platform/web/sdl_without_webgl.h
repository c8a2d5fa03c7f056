// Read before each of SDL's own files. The picture is small enough to draw in software, which every browser can show.
#include <SDL_config.h>

#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_RENDER_OGL_ES2
