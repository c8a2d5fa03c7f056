# Linux and macOS: the libraries and the font are the system's.
set(DUSKPASS_FONT /usr/share/fonts/X11/misc/wenquanyi_9pt.pcf CACHE STRING
    "Where the running game finds the font for Chinese and for all else that is not ASCII")

foreach(package SDL2 SDL2_image SDL2_mixer SDL2_ttf pugixml tomlplusplus nlohmann_json CLI11 fmt)
    find_package(${package} CONFIG REQUIRED)
endforeach()
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_library(VORBISFILE_LIBRARY vorbisfile REQUIRED)

file(GLOB platform_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.cpp)
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/folders.cpp PROPERTIES
                            COMPILE_DEFINITIONS DUSKPASS_FONT="${DUSKPASS_FONT}")
