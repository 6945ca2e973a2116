foreach(name window keyboard file_dialog)
  add_test(NAME gui-${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.sh $<TARGET_FILE:rangelab>
                                    $<TARGET_FILE:rangelab-cli> ${PROJECT_SOURCE_DIR}/maps)
  set_tests_properties(gui-${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 180
                       ENVIRONMENT RANGELAB_EMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR})
endforeach()
