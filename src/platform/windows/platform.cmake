# Windows: every library is linked into the program, so that there is nothing to install.
set(sdl_platform_sources audio/directsound/*.c audio/wasapi/*.c audio/winmm/*.c core/windows/*.c
    filesystem/windows/*.c haptic/windows/*.c joystick/hidapi/*.c joystick/virtual/*.c joystick/windows/*.c libm/*.c
    loadso/windows/*.c locale/windows/*.c misc/*.c misc/windows/*.c power/windows/*.c render/direct3d/*.c
    render/direct3d11/*.c render/opengl/*.c sensor/windows/*.c thread/generic/SDL_syscond.c thread/windows/*.c
    timer/windows/*.c video/windows/*.c)
include(${CMAKE_CURRENT_LIST_DIR}/../libraries.cmake)
set(CMAKE_C_FLAGS_RELEASE "-O1 -DNDEBUG")  # quicker to build, and it is the graphics card that draws
target_precompile_headers(SDL2_SDL2 PRIVATE ${CMAKE_CURRENT_LIST_DIR}/sdl_choices.h)
target_precompile_headers(SDL2_image_SDL2_image PRIVATE <intrin.h>)
target_precompile_headers(SDL2_mixer_SDL2_mixer PRIVATE <intrin.h>)
target_compile_definitions(SDL2_SDL2 PUBLIC SDL_MAIN_HANDLED DECLSPEC=)
target_link_libraries(SDL2_SDL2 PRIVATE imm32 setupapi version winmm)
# GCC refuses a mixer with no codec at all.
c_files(wav_codec ${DUSKPASS_SOURCES}/libsdl2-mixer/src/codecs music_wav mp3utils)
target_sources(SDL2_mixer_SDL2_mixer PRIVATE ${wav_codec})
target_compile_definitions(SDL2_mixer_SDL2_mixer PRIVATE MUSIC_WAV)
find_package(Threads REQUIRED)
add_link_options(-static)

set(platform_sources console.cpp files.cpp folders.cpp)
list(TRANSFORM platform_sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
