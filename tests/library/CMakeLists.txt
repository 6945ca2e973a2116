find_package(Threads REQUIRED)
rangelab_test(library rangelab::core Threads::Threads)

if(UNIX AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CROSSCOMPILING)
  foreach(way find_package fetch_content)
    add_test(NAME library-${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/link_example.sh ${way}
                                         ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    set_tests_properties(library-${way} PROPERTIES
                         ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
  endforeach()
endif()
