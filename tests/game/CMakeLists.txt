find_package(Threads REQUIRED)
rangelab_test(game rangelab::c rangelab::game rangelab::os Threads::Threads)

if(UNIX AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME game-installed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/link_examples.sh
                                       ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(game-installed PROPERTIES ENVIRONMENT
    "CC=${CMAKE_C_COMPILER};CXX=${CMAKE_CXX_COMPILER};CFLAGS=${CMAKE_C_FLAGS};CXXFLAGS=${CMAKE_CXX_FLAGS};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endif()
