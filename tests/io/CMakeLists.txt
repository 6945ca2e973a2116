rangelab_test(io rangelab::analysis)

# The system's Python comes first, as it is the one that sees the distribution's modules.
find_program(RANGELAB_PYTHON python3 HINTS /usr/bin)
if(RANGELAB_PYTHON)
  add_test(NAME schema COMMAND ${RANGELAB_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py)
  set_tests_properties(schema PROPERTIES SKIP_RETURN_CODE 77)
endif()
