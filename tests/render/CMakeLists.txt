rangelab_test(render rangelab::render rangelab::codec pugixml::pugixml stb::stb)
rangelab_test_peer(render tmxrasterizer)

if(CMAKE_CROSSCOMPILING)
  return()
endif()

# Debian's Selenium is installed for the system's own Python, so that one is tried first.
find_program(RANGELAB_PAGE_PYTHON python3 HINTS /usr/bin)
add_test(NAME page COMMAND ${RANGELAB_PAGE_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/page_test.py
                           $<TARGET_FILE:rangelab-cli>)
set_tests_properties(page PROPERTIES SKIP_RETURN_CODE 77)
