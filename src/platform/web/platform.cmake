# The browser, through Emscripten. `./run web` fetches the sources and configures this.
add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)

set(sdl_platform_sources audio/emscripten/*.c filesystem/emscripten/*.c haptic/dummy/*.c joystick/emscripten/*.c
    loadso/dlopen/*.c locale/emscripten/*.c power/emscripten/*.c sensor/dummy/*.c thread/generic/*.c timer/unix/*.c
    video/emscripten/*.c)
include(${CMAKE_CURRENT_LIST_DIR}/../libraries.cmake)
# Emscripten's own build of SDL lets pointers wrap too.
target_compile_options(SDL2_SDL2 PRIVATE -fwrapv-pointer "SHELL:-include \"${CMAKE_CURRENT_LIST_DIR}/sdl_without_webgl.h\"")
target_sources(SDL2_SDL2 PRIVATE ${CMAKE_CURRENT_LIST_DIR}/simd_blits.c)
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/simd_blits.c PROPERTIES COMPILE_OPTIONS -msimd128
                            INCLUDE_DIRECTORIES ${DUSKPASS_SOURCES}/libsdl2/src)
target_link_options(SDL2_SDL2 INTERFACE -Wl,--wrap=SDL_CalculateBlit)

add_library(Threads::Threads INTERFACE IMPORTED)  # there are none: they would need special headers from the host
file(GLOB platform_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
set_source_files_properties(${platform_sources} PROPERTIES COMPILE_OPTIONS  # EM_ASM names its arguments $0, $1
                            "-Wno-dollar-in-identifier-extension;-Wno-variadic-macro-arguments-omitted")
list(APPEND platform_sources ${CMAKE_CURRENT_LIST_DIR}/../posix/real_path.cpp)
