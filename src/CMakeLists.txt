# One target a folder, each linking only what it may use.
function(add_folder name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} ${ARGN})

    # Most of a build is spent reading headers, so the files of each subfolder are compiled as one.
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${DUSKPASS_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        if(CMAKE_UNITY_BUILD OR name STREQUAL app)  # a build from scratch is quickest with the whole folder as one
            set(group ${name})
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

add_folder(game PUBLIC fsm)
add_folder(lessons PUBLIC game)
include(lessons/sources.cmake)
add_folder(screens PUBLIC lessons)
add_folder(content PUBLIC lessons fmt::fmt
           PRIVATE platform pugixml::pugixml tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json ZLIB::ZLIB)
add_folder(scenario PUBLIC screens content PRIVATE platform nlohmann_json::nlohmann_json)
add_folder(view PUBLIC scenario SDL2::SDL2 platform Threads::Threads PRIVATE SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf)
add_folder(audio PUBLIC screens content SDL2::SDL2 PRIVATE platform SDL2_mixer::SDL2_mixer ${VORBISFILE_LIBRARY})
add_folder(app PUBLIC scenario view audio PRIVATE CLI11::CLI11 SDL2_image::SDL2_image)

if(NOT CMAKE_UNITY_BUILD)  # an enemy's chart is slow to compile, so an edit to one should not pay for the others
    file(GLOB enemy_looks RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/view CONFIGURE_DEPENDS view/enemies/*.cpp)
    list(TRANSFORM enemy_looks PREPEND game/ OUTPUT_VARIABLE enemy_charts)
    set_source_files_properties(${enemy_charts} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
if(DUSKPASS_UNITY AND NOT CMAKE_UNITY_BUILD)  # what ./run builds, while somebody waits
    foreach(name game view)  # they have many units, which all read the same headers
        target_precompile_headers(${name} PRIVATE <algorithm> <array> <filesystem> <functional> <map> <memory>
                                  <optional> <ranges> <span> <string> <tuple> <variant> <vector>)
    endforeach()
    target_precompile_headers(game PRIVATE game/world/world.hpp)
    target_precompile_headers(view PRIVATE <fmt/format.h> screens/game.hpp view/snapshot.hpp view/paint/painter.hpp)
    foreach(name app scenario lessons)  # slow to optimise, and little of a frame is spent in them
        target_compile_options(${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
    endforeach()
endif()
if(NOT MSVC)  # their loops touch every pixel, so they are vectorised even in a build for a debugger
    set_source_files_properties(view/paint/stroke.cpp view/paint/packed_image.cpp app/window/enlarge.cpp
                                PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-O3;$<$<BOOL:${EMSCRIPTEN}>:-msimd128>")
    # Its wide vectors never leave the file, so how they are passed does not matter.
    set_property(SOURCE view/paint/stroke.cpp APPEND PROPERTY COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
endif()
set_source_files_properties(app/cli/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS DUSKPASS_VERSION="${PROJECT_VERSION}")

add_executable(duskpass app/main.cpp)
target_link_libraries(duskpass PRIVATE app)
set_target_properties(duskpass PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
