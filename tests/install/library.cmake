# Builds and runs the outside project that docs/fsm.md lists, with SDL hidden from CMake.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/scratch.cmake)

function(first_listing language result)
    file(READ ${root}/docs/fsm.md page)
    string(REGEX MATCH "```${language}\n([^`]+)```" listing "${page}")
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

first_listing(cpp program)
first_listing(cmake project)
set(configure ${CMAKE_COMMAND} -G ${generator} -DCMAKE_CXX_COMPILER=${compiler} --no-warn-unused-cli
              -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON)

if(as_subdirectory)
    string(REGEX REPLACE "find_package[^\n]*" "add_subdirectory(\"${root}\" duskpass)" project "${project}")
else()
    run(${configure} -S ${root} -B library -DDUSKPASS_GAME=OFF)
    run(${CMAKE_COMMAND} --install library --prefix ${scratch}/installed)
    file(RENAME ${scratch}/installed ${elsewhere})
endif()

file(WRITE ${scratch}/outside/door.cpp "${program}")
file(WRITE ${scratch}/outside/CMakeLists.txt "${project}")
run(${configure} -S outside -B outside/build -DCMAKE_PREFIX_PATH=${elsewhere})
run(${CMAKE_COMMAND} --build outside/build)
run(${scratch}/outside/build/door)
