# Installs the editor, the command line, and what goes with them.
set(programs rangelab-cli)
if(TARGET rangelab)
  list(APPEND programs rangelab)
  install(FILES rangelab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES rangelab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # The archive carries the shared libraries that a desktop may lack; the .deb depends on them.
  set_target_properties(${programs} PROPERTIES INSTALL_RPATH $ORIGIN/../lib/rangelab)
  install(TARGETS ${programs} RUNTIME_DEPENDENCY_SET bundled)
  install(RUNTIME_DEPENDENCY_SET bundled DESTINATION lib/rangelab COMPONENT bundled EXCLUDE_FROM_ALL
          PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+|z)\\."
                              "^lib(GL|EGL|OpenGL|X|xcb|wayland)")
else()
  install(TARGETS ${programs})
endif()

set(data ${CMAKE_INSTALL_DATADIR}/rangelab)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/maps ${PROJECT_SOURCE_DIR}/schema DESTINATION ${data}
        FILES_MATCHING PATTERN *.json)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples
        DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md
        DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)

# The licence of each dependency, as the distribution that built it states it.
file(STRINGS ${PROJECT_SOURCE_DIR}/third_party/packages/libraries.txt packages REGEX "^[a-z]")
foreach(package IN LISTS packages)
  file(REAL_PATH /usr/share/doc/${package}/copyright notice)
  install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses RENAME ${package}.txt OPTIONAL)
endforeach()
# Those statements point to these texts, which the archive's user may not have.
foreach(licence Apache-2.0 LGPL-2.1)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses
          OPTIONAL)
endforeach()
