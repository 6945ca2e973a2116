# The program `rangelab` is shared/ and one host.
file(GLOB shared_sources CONFIGURE_DEPENDS shared/*.cpp)
add_subdirectory(desktop)
