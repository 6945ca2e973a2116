foreach(hash right wrong)
  add_test(NAME download-${hash}-hash WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
           COMMAND ${CMAKE_COMMAND} -DHASH=${hash} -P ${CMAKE_CURRENT_SOURCE_DIR}/download_test.cmake)
endforeach()
set_tests_properties(download-wrong-hash PROPERTIES PASS_REGULAR_EXPRESSION "SHA-256")
