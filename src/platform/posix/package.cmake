# What `cmake --install` and `cpack` make of the game. The folders are fixed, as it finds its assets from its own place.
set_target_properties(duskpass PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS duskpass DESTINATION bin COMPONENT game)
install(DIRECTORY assets/ DESTINATION share/duskpass COMPONENT game PATTERN source EXCLUDE)
# The lessons show their own source, and name files of the game to read next.
install(DIRECTORY src DESTINATION share/doc/duskpass COMPONENT game FILES_MATCHING PATTERN *.hpp PATTERN *.cpp)
install(DIRECTORY tests/scenarios DESTINATION share/doc/duskpass/tests COMPONENT game)  # the manual has these watched
install(FILES ${CMAKE_CURRENT_LIST_DIR}/duskpass.desktop DESTINATION share/applications COMPONENT game)
install(FILES assets/sprites/window_icon.png RENAME duskpass.png DESTINATION share/icons/hicolor/128x128/apps
        COMPONENT game)
# The libraries stay the system's, but these are compiled into the program from their headers.
foreach(library libcli11 libfmt libtomlplusplus nlohmann-json3)
    install(FILES /usr/share/doc/${library}-dev/copyright RENAME ${library}.txt DESTINATION share/doc/duskpass/licences
            COMPONENT game OPTIONAL)
endforeach()

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_FILE_NAME duskpass-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Dusk Pass project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "side-scrolling action game built on state machines")
set(CPACK_PACKAGE_DESCRIPTION "Dusk Pass is a short game of sword, shield, gun and crafting.
It comes with the headers of its C++20 state machine library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)  # the dependencies are read from the program itself
set(CPACK_DEBIAN_PACKAGE_DEPENDS xfonts-wqy)  # but for the font, which it opens as it runs
include(CPack)
