function(add_script name script)
    add_test(NAME Install.${name}
             COMMAND ${CMAKE_COMMAND} -Droot=${PROJECT_SOURCE_DIR} -Dbuild=${PROJECT_BINARY_DIR}
                     -Dscratch=${CMAKE_CURRENT_BINARY_DIR}/${name} -Dcompiler=${CMAKE_CXX_COMPILER}
                     -Dgenerator=${CMAKE_GENERATOR} ${ARGN} -P ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(Install.${name} PROPERTIES LABELS install)
endfunction()

add_script(TheArchivePlaysWhereverItIsUnpacked archive.cmake)
add_script(AnotherProjectFindsTheLibraryWithoutSdl library.cmake)
add_script(AnotherProjectAddsTheCheckoutWithoutSdl library.cmake -Das_subdirectory=ON)

add_test(NAME Install.RunFindsItsLibrariesWithoutApt COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/without_apt.sh ${PROJECT_SOURCE_DIR})
set_tests_properties(Install.RunFindsItsLibrariesWithoutApt PROPERTIES LABELS install)
