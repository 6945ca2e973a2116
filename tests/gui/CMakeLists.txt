add_test(NAME gui COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh $<TARGET_FILE:rangelab>
                          $<TARGET_FILE:rangelab-cli> ${PROJECT_SOURCE_DIR}/maps)
set_tests_properties(gui PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 180)
