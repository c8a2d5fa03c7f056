# One target a folder, each linking only what it may use.
function(add_folder name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(NOT sources)
        file(CONFIGURE OUTPUT empty.cpp CONTENT "")
        set(sources ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    endif()
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} ${ARGN})
endfunction()

add_library(fsm INTERFACE)
target_include_directories(fsm INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})

add_folder(game PUBLIC fsm)
add_folder(screens PUBLIC game)
add_folder(content PUBLIC game fmt::fmt
           PRIVATE pugixml::pugixml tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json ZLIB::ZLIB)
add_folder(scenario PUBLIC screens content)
add_folder(view PUBLIC screens content SDL2::SDL2 PRIVATE SDL2_image::SDL2_image)
add_folder(audio PUBLIC screens content SDL2::SDL2 PRIVATE SDL2_mixer::SDL2_mixer)
add_folder(app PUBLIC scenario view audio PRIVATE CLI11::CLI11 SDL2_image::SDL2_image)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/app/main.cpp)
    add_executable(duskpass app/main.cpp)
    target_link_libraries(duskpass PRIVATE app)
    set_target_properties(duskpass PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
