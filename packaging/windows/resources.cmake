# Gives a Windows program its icon, version and manifest.
function(rangelab_add_resources program)
  set(script ${PROJECT_BINARY_DIR}/packaging/program.rc)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in ${script} @ONLY)
  target_sources(${program} PRIVATE ${script})
  target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()
