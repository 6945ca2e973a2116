# Installs what find_package(rangelab) needs.
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/rangelab)
install(TARGETS rangelab_core rangelab_base rangelab_board rangelab_movement EXPORT rangelab
        COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(TARGET third_party_highway)
  set_target_properties(third_party_highway PROPERTIES EXCLUDE_FROM_ALL OFF)
  install(TARGETS third_party_highway EXPORT rangelab COMPONENT library
          ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/rangelab)
endif()
install(EXPORT rangelab NAMESPACE rangelab:: FILE rangelab-targets.cmake
        DESTINATION ${config_folder} COMPONENT library)

configure_file(rangelab-config.cmake.in rangelab-config.cmake @ONLY)
write_basic_package_version_file(rangelab-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rangelab-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/rangelab-config-version.cmake
        DESTINATION ${config_folder} COMPONENT library)

# The public headers, and of those in detail/ only the ones that they need.
set(core ${PROJECT_SOURCE_DIR}/core)
file(GLOB pending CONFIGURE_DEPENDS ${core}/board/include/rangelab/*/*.hpp
                                    ${core}/movement/include/rangelab/*/*.hpp)
set(installed)
while(pending)
  list(POP_BACK pending header)
  if(NOT header IN_LIST installed)
    list(APPEND installed ${header})
    string(REGEX REPLACE ".*/include/(.*)/[^/]*" "\\1" folder ${header})
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${folder} COMPONENT library)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
    file(STRINGS ${header} needed REGEX "^#include <rangelab/")
    list(TRANSFORM needed REPLACE ".*<(rangelab/([a-z]+)/.*)>.*" "${core}/\\2/include/\\1")
    list(APPEND pending ${needed})
  endif()
endwhile()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright
        COMPONENT library)
