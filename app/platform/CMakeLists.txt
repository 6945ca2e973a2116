# The program `rangelab` is shared/ and one host.
file(GLOB shared_sources CONFIGURE_DEPENDS shared/*.cpp)
if(EMSCRIPTEN)
  add_subdirectory(browser)
else()
  add_subdirectory(desktop)
endif()
