cmake_minimum_required(VERSION 3.22)
project(duskpass VERSION 0.1.0 LANGUAGES CXX)

option(DUSKPASS_TESTS "Build the tests" ON)
option(DUSKPASS_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${DUSKPASS_WERROR}>:-Werror>)

foreach(package SDL2 SDL2_image SDL2_mixer pugixml tomlplusplus nlohmann_json CLI11 fmt)
    find_package(${package} CONFIG REQUIRED)
endforeach()
find_package(ZLIB REQUIRED)

add_subdirectory(src)
if(DUSKPASS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
