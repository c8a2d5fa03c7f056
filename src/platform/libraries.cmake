# The game's libraries, built from what sources.sh fetched into DUSKPASS_SOURCES, under their usual target names.
# Their own CMake files would spend minutes asking the compiler what is already known.
#
# A platform sets `sdl_platform_sources` before it includes this: patterns in SDL's src, such as video/windows/*.c.
# Afterwards it can add to the real targets, which have _ for :: as in SDL2_SDL2.
enable_language(C)
if(NOT EXISTS "${DUSKPASS_SOURCES}/libsdl2")
    message(FATAL_ERROR "Run src/platform/sources.sh FOLDER, and name that folder with -DDUSKPASS_SOURCES")
endif()

# add_fetched_library(NAME HEADER_FOLDER [SOURCE_PATTERN...])
function(add_fetched_library name headers)
    string(REPLACE :: _ target ${name})
    if(ARGN)
        list(TRANSFORM ARGN PREPEND ${DUSKPASS_SOURCES}/ OUTPUT_VARIABLE patterns)
        file(GLOB sources ${patterns})
        add_library(${target} STATIC ${sources})
        target_include_directories(${target} SYSTEM PUBLIC ${DUSKPASS_SOURCES}/${headers})
        target_compile_options(${target} PRIVATE -w)
        set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    else()
        add_library(${target} INTERFACE)
        target_include_directories(${target} SYSTEM INTERFACE ${DUSKPASS_SOURCES}/${headers})
    endif()
    add_library(${name} ALIAS ${target})
endfunction()

# Sets `result` to the paths of these C files in a folder.
function(c_files result folder)
    list(TRANSFORM ARGN REPLACE "(.+)" "${folder}/\\1.c")
    set(${result} ${ARGN} PARENT_SCOPE)
endfunction()

c_files(sdl libsdl2/src * atomic/* audio/* audio/disk/* audio/dummy/* cpuinfo/* events/* file/* haptic/* hidapi/*
        joystick/* locale/* power/* render/* render/software/* sensor/* stdlib/* thread/* timer/* video/*
        video/dummy/* video/yuv2rgb/*)
list(TRANSFORM sdl_platform_sources PREPEND libsdl2/src/)
add_fetched_library(SDL2::SDL2 libsdl2/include ${sdl} ${sdl_platform_sources})

add_fetched_library(SDL2_image::SDL2_image libsdl2-image libsdl2-image/IMG*.c)
target_compile_definitions(SDL2_image_SDL2_image PRIVATE LOAD_PNG SDL_IMAGE_SAVE_JPG=0)
target_link_libraries(SDL2_image_SDL2_image PUBLIC SDL2::SDL2 PRIVATE PNG::PNG)

# The game decodes its own sounds, so the mixer needs no codec.
c_files(mixer libsdl2-mixer/src * codecs/load_*)
add_fetched_library(SDL2_mixer::SDL2_mixer libsdl2-mixer/include ${mixer})
target_include_directories(SDL2_mixer_SDL2_mixer PRIVATE ${DUSKPASS_SOURCES}/libsdl2-mixer/src
                           ${DUSKPASS_SOURCES}/libsdl2-mixer/src/codecs)
target_link_libraries(SDL2_mixer_SDL2_mixer PUBLIC SDL2::SDL2)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/library_headers)
file(CONFIGURE OUTPUT ${generated}/ogg/config_types.h CONTENT [[
#include <stdint.h>
typedef int16_t ogg_int16_t; typedef uint16_t ogg_uint16_t;
typedef int32_t ogg_int32_t; typedef uint32_t ogg_uint32_t;
typedef int64_t ogg_int64_t; typedef uint64_t ogg_uint64_t;
]])
c_files(vorbis libvorbis/lib bitrate block codebook envelope floor? info lpc lsp mapping0 mdct psy registry res0
        sharedbook smallft synthesis vorbisfile window)
add_fetched_library(Vorbis::vorbisfile libvorbis/include ${vorbis} libogg/src/*.c)
target_include_directories(Vorbis_vorbisfile SYSTEM PUBLIC ${DUSKPASS_SOURCES}/libogg/include ${generated})
target_compile_definitions(Vorbis_vorbisfile PRIVATE alloca=__builtin_alloca)
set(VORBISFILE_LIBRARY Vorbis::vorbisfile)

c_files(zlib zlib adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil)
add_fetched_library(ZLIB::ZLIB zlib ${zlib})

# SDL_image's own decoder would drop a picture's palette, through which the scenery is lit.
configure_file(${DUSKPASS_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${generated}/pnglibconf.h COPYONLY)
c_files(png libpng1.6 png pngerror pngget pngmem pngpread pngr* pngset pngtrans pngw*)
add_fetched_library(PNG::PNG libpng1.6 ${png})
target_include_directories(PNG_PNG SYSTEM PUBLIC ${generated})
target_link_libraries(PNG_PNG PRIVATE ZLIB::ZLIB)

# A FreeType that reads only the font's format, PCF.
file(CONFIGURE OUTPUT ${generated}/pcf_module.h CONTENT "FT_USE_MODULE(FT_Driver_ClassRec, pcf_driver_class)\n")
c_files(freetype freetype/src base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftstroke
        base/ftsystem gzip/ftgzip lzw/ftlzw pcf/pcf)
add_fetched_library(Freetype::Freetype freetype/include ${freetype})
target_compile_definitions(Freetype_Freetype PRIVATE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB
                           FT_CONFIG_MODULES_H=<pcf_module.h>)
target_include_directories(Freetype_Freetype PRIVATE ${generated})
target_link_libraries(Freetype_Freetype PRIVATE ZLIB::ZLIB)

add_fetched_library(SDL2_ttf::SDL2_ttf libsdl2-ttf libsdl2-ttf/SDL_ttf.c)
target_link_libraries(SDL2_ttf_SDL2_ttf PUBLIC SDL2::SDL2 PRIVATE Freetype::Freetype)

add_fetched_library(pugixml::pugixml pugixml/src pugixml/src/pugixml.cpp)
target_compile_definitions(pugixml_pugixml PUBLIC PUGIXML_NO_XPATH)

foreach(name fmt::fmt tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json CLI11::CLI11)
    add_fetched_library(${name} headers)
endforeach()
target_compile_definitions(fmt_fmt INTERFACE FMT_HEADER_ONLY)
