# Packs the game, unpacks it somewhere else, and plays it from another folder.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/scratch.cmake)

run(${CMAKE_CPACK_COMMAND} --config ${build}/CPackConfig.cmake -G TGZ -B ${scratch} -D CPACK_PACKAGE_FILE_NAME=packed)
file(ARCHIVE_EXTRACT INPUT ${scratch}/packed.tar.gz DESTINATION ${scratch})
file(RENAME ${scratch}/packed ${elsewhere})

file(STRINGS ${elsewhere}/share/applications/duskpass.desktop entry)
string(REGEX REPLACE ".*;Exec=([^;]+).*" "${elsewhere}/bin/\\1" program "${entry}")
string(REGEX REPLACE ".*;Icon=([^;]+).*" "${elsewhere}/share/icons/hicolor/128x128/apps/\\1.png" icon "${entry}")
file(READ ${icon} width_and_height OFFSET 16 LIMIT 8 HEX)
if(NOT width_and_height STREQUAL "0000008000000080")
    message(FATAL_ERROR "The icon is not 128x128, as its folder says")
endif()

run(${program} check)
string(FIND "${output}" "my games 游戏/share/duskpass" own_assets)
if(own_assets EQUAL -1)
    message(FATAL_ERROR "The game read assets other than its own")
endif()
if(EXISTS ${elsewhere}/share/duskpass/source)
    message(FATAL_ERROR "The programs that bake the assets were packed")
endif()

file(WRITE ${scratch}/shot.scenario "tap shoot\nwait 4\nexpect hero.ammo = 2\n")
run(${program} test shot.scenario --screenshot shot.png)
