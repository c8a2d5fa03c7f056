add_library(fsm INTERFACE)
add_library(duskpass::fsm ALIAS fsm)
target_compile_features(fsm INTERFACE cxx_std_20)

# Headers are included as "fsm/machine.hpp", so the include path is the folder above.
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH folder_above)
target_include_directories(fsm INTERFACE $<BUILD_INTERFACE:${folder_above}>)

include(CMakePackageConfigHelpers)
set(version_file ${CMAKE_CURRENT_BINARY_DIR}/duskpassConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)

install(TARGETS fsm EXPORT duskpassConfig INCLUDES DESTINATION include/duskpass)
install(DIRECTORY ./ DESTINATION include/duskpass/fsm COMPONENT fsm FILES_MATCHING PATTERN *.hpp)
install(EXPORT duskpassConfig NAMESPACE duskpass:: DESTINATION share/cmake/duskpass COMPONENT fsm)
install(FILES ${version_file} DESTINATION share/cmake/duskpass COMPONENT fsm)
