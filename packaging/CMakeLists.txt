# rangelab::core is all that a game links: the board and the movement rules.
add_library(rangelab_core INTERFACE)
add_library(rangelab::core ALIAS rangelab_core)
target_link_libraries(rangelab_core INTERFACE rangelab::movement)
set_target_properties(rangelab_core PROPERTIES EXPORT_NAME core)
# Engine plug-ins are shared libraries.
set_target_properties(rangelab_base rangelab_board rangelab_movement PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  include(GNUInstallDirs)
  include(library.cmake)
  if(RANGELAB_TOOLS)
    include(programs.cmake)
    if(NOT WIN32)
      include(cpack.cmake)
    endif()
  endif()
endif()
