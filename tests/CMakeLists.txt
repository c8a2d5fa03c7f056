include(GoogleTest)

# One program a folder. GoogleTest's headers are slow to compile, so each program is a unity build.
function(add_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD ${DUSKPASS_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(${folder}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${folder}_tests PRIVATE DUSKPASS_ROOT="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${folder}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
    if(NOT folder MATCHES "proof|campaign")  # the others would take longer to optimise than to run
        target_compile_options(${folder}_tests PRIVATE -O0)
    endif()
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES LABELS ${folder})
endfunction()

add_tests(fsm fsm)
add_subdirectory(install)
add_tests(game scenario)
add_tests(content content ZLIB::ZLIB)
add_tests(scenario scenario nlohmann_json::nlohmann_json)
add_tests(campaign scenario)
add_tests(proof scenario)
add_tests(view view scenario nlohmann_json::nlohmann_json SDL2_image::SDL2_image)
add_tests(audio audio scenario SDL2_mixer::SDL2_mixer vorbisenc vorbis ogg)
add_tests(app app)
add_tests(e2e content SDL2::SDL2 SDL2_image::SDL2_image)
add_dependencies(e2e_tests duskpass)
target_compile_definitions(e2e_tests PRIVATE DUSKPASS_PROGRAM="$<TARGET_FILE:duskpass>"
                           DUSKPASS_BUILD="${PROJECT_BINARY_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}")

# Built only on request: cmake --build build --target bench
find_package(benchmark CONFIG QUIET)
if(benchmark_FOUND)
    add_executable(bench EXCLUDE_FROM_ALL bench/costs.cpp bench/dispatch.cpp)
    target_include_directories(bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(bench PRIVATE DUSKPASS_ROOT="${PROJECT_SOURCE_DIR}")
    target_link_libraries(bench PRIVATE app pugixml::pugixml benchmark::benchmark_main)
endif()

add_executable(frame_times EXCLUDE_FROM_ALL bench/frame_times.cpp)
target_compile_definitions(frame_times PRIVATE DUSKPASS_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(frame_times PRIVATE app)

# Prints the figures of docs/balance.md.
add_executable(campaign_report report/main.cpp)
target_include_directories(campaign_report PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(campaign_report PRIVATE DUSKPASS_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(campaign_report PRIVATE scenario)

# Writes the campaign's recording again, after a change to the levels, the tuning or the rules.
add_custom_target(playthrough
    COMMAND ${CMAKE_COMMAND} -E env DUSKPASS_PLAYTHROUGH=${CMAKE_CURRENT_SOURCE_DIR}/scenarios/playthrough.scenario
            $<TARGET_FILE:campaign_tests> --gtest_filter=Playthrough.*
    VERBATIM)

# Built only on request, as docs/testing.md says.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    foreach(fuzzer level_fuzzer scenario_fuzzer)
        add_executable(${fuzzer} EXCLUDE_FROM_ALL fuzz/${fuzzer}.cpp)
        target_include_directories(${fuzzer} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
        target_compile_definitions(${fuzzer} PRIVATE DUSKPASS_ROOT="${PROJECT_SOURCE_DIR}")
        target_link_libraries(${fuzzer} PRIVATE scenario -fsanitize=fuzzer)
    endforeach()
endif()
