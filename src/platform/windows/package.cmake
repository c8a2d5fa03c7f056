# Makes duskpass.exe a Windows application, and says what `cpack` puts in the zip.
enable_language(RC)
set(icon ${PROJECT_SOURCE_DIR}/assets/sprites/window_icon.png)
add_custom_command(OUTPUT duskpass.ico DEPENDS ${icon} ${platform_folder}/make_icon.py
                   COMMAND /usr/bin/python3 ${platform_folder}/make_icon.py ${icon} duskpass.ico VERBATIM)
configure_file(${platform_folder}/duskpass.rc.in duskpass.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/duskpass.rc PROPERTIES
                            OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/duskpass.ico;${platform_folder}/duskpass.manifest")

# These replace parts of the C runtime, and a linker would not take them from a library for that.
add_library(runtime OBJECT ${platform_folder}/runtime.cpp ${PROJECT_BINARY_DIR}/duskpass.rc)
target_include_directories(runtime PRIVATE ${platform_folder} ${PROJECT_BINARY_DIR})
target_link_options(runtime INTERFACE LINKER:--wrap=mbrtowc)
target_link_libraries(duskpass PRIVATE runtime)
set_target_properties(duskpass PROPERTIES WIN32_EXECUTABLE ON)  # so that it opens no console

add_executable(launcher ${platform_folder}/launcher.cpp)
set_target_properties(launcher PROPERTIES OUTPUT_NAME duskpass SUFFIX .com)

install(TARGETS duskpass launcher DESTINATION . COMPONENT game)
install(DIRECTORY assets DESTINATION . COMPONENT game PATTERN source EXCLUDE)
# The lessons show their own source, and name files of the game to read next.
install(DIRECTORY src DESTINATION . COMPONENT game FILES_MATCHING PATTERN *.hpp PATTERN *.cpp)
install(DIRECTORY tests/scenarios DESTINATION tests COMPONENT game)
install(FILES ${DUSKPASS_SOURCES}/wenquanyi_9pt.pcf DESTINATION . COMPONENT game)
install(DIRECTORY ${DUSKPASS_SOURCES}/licences DESTINATION . COMPONENT game)
# The compiler's own libraries are in the program too. Their notices point to the texts that follow.
install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright RENAME gcc-runtime.txt DESTINATION licences COMPONENT game)
install(FILES /usr/share/doc/mingw-w64-common/copyright RENAME mingw-w64.txt DESTINATION licences COMPONENT game)
foreach(name Artistic GFDL-1.2 GPL GPL-2 GPL-3 LGPL LGPL-2 LGPL-2.1)
    file(REAL_PATH /usr/share/common-licenses/${name} text)
    install(FILES ${text} RENAME ${name}.txt DESTINATION licences COMPONENT game)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME duskpass-${PROJECT_VERSION}-windows)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} game /)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
