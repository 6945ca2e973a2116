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

# rangelab_install_headers(HEADER...) installs these, and of those in detail/ the ones they need.
set(core ${PROJECT_SOURCE_DIR}/core)
function(rangelab_install_headers)
  set(pending ${ARGN})
  while(pending)
    list(POP_BACK pending header)
    if(NOT header IN_LIST installed_headers)
      list(APPEND installed_headers ${header})
      string(REGEX REPLACE ".*/include/(.*)/[^/]*" "\\1" folder ${header})
      install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${folder} COMPONENT library)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
      file(STRINGS ${header} needed REGEX "^#include <rangelab/")
      list(TRANSFORM needed REPLACE ".*<(rangelab/([a-z]+)/.*)>.*" "${core}/\\2/include/\\1")
      list(APPEND pending ${needed})
    endif()
  endwhile()
  set(installed_headers ${installed_headers} PARENT_SCOPE)
endfunction()

file(GLOB headers CONFIGURE_DEPENDS ${core}/board/include/rangelab/*/*.hpp
                                    ${core}/movement/include/rangelab/*/*.hpp)
rangelab_install_headers(${headers})

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright
        COMPONENT library)
