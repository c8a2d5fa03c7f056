# Puts the text of each flawed and cured version into the program, so that a lesson shows the lines that were compiled.
file(GLOB versions CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/*/*.hpp)
set(rows "")
foreach(version ${versions})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/${version})
    file(READ ${CMAKE_CURRENT_LIST_DIR}/${version} text)
    cmake_path(REMOVE_EXTENSION version)
    string(APPEND rows "{\"${version}\", R\"source(${text})source\"},\n")
endforeach()
file(CONFIGURE OUTPUT lesson_sources.inc CONTENT "@rows@" @ONLY)
target_include_directories(lessons PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Clang finds the bug in flawed/enum.hpp by itself.
target_compile_options(lessons PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-tautological-overlap-compare>)
