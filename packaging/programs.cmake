# Installs the editor, the command line, and what goes with them.
set(RANGELAB_PAGE "" CACHE FILEPATH "A built rangelab.html, for the editor to share maps in")

set(programs rangelab-cli)
if(TARGET rangelab)
  list(APPEND programs rangelab)
endif()

if(WIN32) # One folder, with the programs at its top.
  set(binaries .)
  set(data .)
  set(documents .)
  include(windows/resources.cmake)
  foreach(program IN LISTS programs)
    rangelab_add_resources(${program})
  endforeach()
else()
  set(binaries ${CMAKE_INSTALL_BINDIR})
  set(data ${CMAKE_INSTALL_DATADIR}/rangelab)
  set(documents ${CMAKE_INSTALL_DOCDIR})
  if(TARGET rangelab)
    install(FILES rangelab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES rangelab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  endif()
endif()

install(TARGETS ${programs} DESTINATION ${binaries})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/maps ${PROJECT_SOURCE_DIR}/schema DESTINATION ${data}
        FILES_MATCHING PATTERN *.json)
if(RANGELAB_PAGE)
  install(FILES ${RANGELAB_PAGE} DESTINATION ${data} RENAME rangelab.html)
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples DESTINATION ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/third_party/NOTICES.md
        DESTINATION ${documents})

rangelab_install_licences(".*" DESTINATION ${documents}/licenses)
