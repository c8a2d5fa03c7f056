# The browser, through Emscripten. `./run web` fetches the sources and configures this.
add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)

set(sdl_platform_sources audio/emscripten/*.c filesystem/emscripten/*.c haptic/dummy/*.c joystick/emscripten/*.c
    loadso/dlopen/*.c locale/emscripten/*.c power/emscripten/*.c sensor/dummy/*.c thread/generic/*.c timer/unix/*.c
    video/emscripten/*.c)
include(${CMAKE_CURRENT_LIST_DIR}/../libraries.cmake)
# Emscripten's own build of SDL lets pointers wrap too.
target_compile_options(SDL2_SDL2 PRIVATE -fwrapv-pointer "SHELL:-include \"${CMAKE_CURRENT_LIST_DIR}/sdl_without_webgl.h\"")

add_library(Threads::Threads INTERFACE IMPORTED)  # there are none: they would need special headers from the host
file(GLOB platform_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
