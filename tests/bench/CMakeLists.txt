option(RANGELAB_BENCH "Build the benchmarks (needs Google Benchmark, Boost, LEMON and libtcod)" OFF)
if(NOT RANGELAB_BENCH)
  return()
endif()

include(${PROJECT_SOURCE_DIR}/third_party/bench.cmake)
file(GLOB sources CONFIGURE_DEPENDS *.cpp solver/*.cpp)
add_executable(rangelab-bench ${sources})
rangelab_configure(rangelab-bench)
target_include_directories(rangelab-bench PRIVATE ..)
target_link_libraries(rangelab-bench PRIVATE rangelab::maps rangelab::analysis fmt::fmt
                      benchmark::benchmark Boost::headers lemon::lemon tcod::tcod)
if(RANGELAB_USES_HIGHWAY)
  target_link_libraries(rangelab-bench PRIVATE hwy::hwy)
  target_compile_definitions(rangelab-bench PRIVATE RANGELAB_USES_HIGHWAY)
endif()
# Each contestant is compiled on its own, so that none is inlined into the timing loop.
set_target_properties(rangelab-bench PROPERTIES UNITY_BUILD OFF)

if(RANGELAB_EDITOR)
  file(GLOB sources CONFIGURE_DEPENDS boards.cpp editor/*.cpp)
  add_executable(rangelab-bench-editor ${sources})
  rangelab_configure(rangelab-bench-editor)
  target_include_directories(rangelab-bench-editor PRIVATE ..)
  target_link_libraries(rangelab-bench-editor PRIVATE rangelab::harness rangelab::support
                        benchmark::benchmark)
endif()
