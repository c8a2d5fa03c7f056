# Windows: every library is linked into the program, so that there is nothing to install.
set(sdl_platform_sources audio/directsound/*.c audio/wasapi/*.c audio/winmm/*.c core/windows/*.c dynapi/*.c
    filesystem/windows/*.c haptic/windows/*.c joystick/hidapi/*.c joystick/virtual/*.c joystick/windows/*.c libm/*.c
    loadso/windows/*.c locale/windows/*.c misc/*.c misc/windows/*.c power/windows/*.c render/direct3d/*.c
    render/direct3d11/*.c render/opengl/*.c sensor/windows/*.c thread/generic/SDL_syscond.c thread/windows/*.c
    timer/windows/*.c video/windows/*.c)
include(${CMAKE_CURRENT_LIST_DIR}/../libraries.cmake)
target_compile_definitions(SDL2_SDL2 PUBLIC SDL_MAIN_HANDLED DECLSPEC=
                           PRIVATE HAVE_LIBC SDL_VIDEO_RENDER_D3D12=0 SDL_VIDEO_RENDER_OGL_ES2=0)
target_link_libraries(SDL2_SDL2 PRIVATE imm32 setupapi version winmm)
find_package(Threads REQUIRED)
add_link_options(-static)

set(platform_sources console.cpp files.cpp folders.cpp)
list(TRANSFORM platform_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
