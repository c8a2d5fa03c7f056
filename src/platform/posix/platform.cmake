# Linux and macOS: the libraries and the font are the system's.
set(DUSKPASS_FONT "" CACHE STRING "Where the running game finds the font for Chinese. Empty looks for it now.")
if(NOT DUSKPASS_FONT)
    # Each distribution has a folder of its own for it. Debian's is the one to expect if it is installed later.
    file(GLOB fonts /usr/share/fonts/*/wenquanyi_9pt.pcf $ENV{HOME}/.local/share/fonts/wenquanyi_9pt.pcf)
    list(APPEND fonts /usr/share/fonts/X11/misc/wenquanyi_9pt.pcf)
    list(GET fonts 0 DUSKPASS_FONT)
endif()

foreach(package SDL2 SDL2_image SDL2_mixer SDL2_ttf pugixml tomlplusplus nlohmann_json CLI11 fmt)
    find_package(${package} CONFIG REQUIRED)
endforeach()
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_library(VORBISFILE_LIBRARY vorbisfile REQUIRED)

file(GLOB platform_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/folders.cpp PROPERTIES
                            COMPILE_DEFINITIONS DUSKPASS_FONT="${DUSKPASS_FONT}")
