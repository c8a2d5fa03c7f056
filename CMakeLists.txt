cmake_minimum_required(VERSION 3.22)
project(duskpass VERSION 0.1.0 LANGUAGES CXX)

option(DUSKPASS_GAME "Build the game, and not only the state machine library" ${PROJECT_IS_TOP_LEVEL})
option(DUSKPASS_EXAMPLES "Build the library's examples, and test them and its compile errors" ${DUSKPASS_GAME})
option(DUSKPASS_WERROR "Treat warnings as errors" OFF)
option(DUSKPASS_UNITY "Compile files in groups, which is quicker but hides missing includes" ON)
if(NOT DUSKPASS_UNITY)
    set(CMAKE_UNITY_BUILD OFF)
endif()

if(PROJECT_SOURCE_DIR STREQUAL PROJECT_BINARY_DIR)
    message(FATAL_ERROR "Build in a folder of its own: cmake -B build")
endif()

add_subdirectory(src/fsm)
if(NOT DUSKPASS_GAME AND NOT DUSKPASS_EXAMPLES)
    return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")  # quicker to build
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                        $<$<BOOL:${DUSKPASS_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)  # it warns falsely when strings are joined
endif()

enable_testing()
if(DUSKPASS_EXAMPLES)
    add_subdirectory(src/examples)
    add_subdirectory(tests/compile_errors)
endif()
if(NOT DUSKPASS_GAME)
    return()
endif()

# A platform's platform.cmake brings the libraries and lists its own sources, and its package.cmake ships the game.
if(EMSCRIPTEN)
    set(platform_folder ${PROJECT_SOURCE_DIR}/src/platform/web)
elseif(WIN32)
    set(platform_folder ${PROJECT_SOURCE_DIR}/src/platform/windows)
else()
    set(platform_folder ${PROJECT_SOURCE_DIR}/src/platform/posix)
endif()
include(${platform_folder}/platform.cmake)
add_library(platform STATIC ${platform_sources})
target_include_directories(platform PUBLIC src)
target_link_libraries(platform PRIVATE SDL2::SDL2)
if(NOT EMSCRIPTEN)
    target_sources(platform PRIVATE src/platform/desktop/host.cpp)
endif()

add_subdirectory(src)
include(${platform_folder}/package.cmake)
if(EMSCRIPTEN OR WIN32)  # these are tested from outside, as they are shipped
    return()
endif()

# Playing needs no GoogleTest.
find_package(GTest CONFIG QUIET)
if(TARGET GTest::gmock)
    add_subdirectory(tests)
else()
    message(WARNING "GoogleTest with GoogleMock was not found, so only the game will be built")
endif()

# The game looks for its assets beside itself, as here, and then in ../share/duskpass, as installed.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets RESULT link_error SYMBOLIC)
if(link_error)
    message(WARNING "Install the game, or start it with --assets: ${link_error}")
endif()
