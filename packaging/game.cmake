# Installs rangelab::game, the C interface and the Godot add-on.

# The libraries under rangelab::game are there to be linked, and have only these public headers.
foreach(part os io edits analysis)
  set_target_properties(rangelab_${part} PROPERTIES EXPORT_NAME detail_${part})
endforeach()
install(TARGETS ${game_parts} EXPORT rangelab-game COMPONENT library)
if(TARGET third_party_fmt)
  set_target_properties(third_party_fmt PROPERTIES EXCLUDE_FROM_ALL OFF)
  install(TARGETS third_party_fmt EXPORT rangelab-game COMPONENT library
          ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/rangelab)
endif()
install(EXPORT rangelab-game NAMESPACE rangelab:: DESTINATION ${config_folder} COMPONENT library)
set(headers attack.hpp explanation.hpp sight.hpp threat.hpp)
list(TRANSFORM headers PREPEND ${core}/analysis/include/rangelab/analysis/)
rangelab_install_headers(${headers} ${core}/game/include/rangelab/game/load.hpp)

install(TARGETS rangelab_c EXPORT rangelab-c COMPONENT c
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${core}/c/include/rangelab.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} COMPONENT c)
install(EXPORT rangelab-c NAMESPACE rangelab:: DESTINATION ${config_folder} COMPONENT c)

# The demo project with the add-on in it. Builds for several systems install into one such folder.
set(for_godot COMPONENT godot EXCLUDE_FROM_ALL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/app/godot/project/ DESTINATION . ${for_godot}
        PATTERN .godot EXCLUDE)
install(TARGETS rangelab_godot LIBRARY DESTINATION addons/rangelab/bin ${for_godot})
rangelab_install_licences("fmt|highway|json" DESTINATION addons/rangelab/licenses ${for_godot})
