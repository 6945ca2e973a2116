# libFuzzer targets, one for each parser. They need clang, and the libraries built with
# -fsanitize=fuzzer-no-link,address,undefined: `./dev check fuzz` does all of that.
option(RANGELAB_FUZZ "Build the fuzz targets" OFF)
if(NOT RANGELAB_FUZZ)
  return()
endif()

add_custom_target(fuzzers)
foreach(parser map_file rulebook moving_ai godot tiled ldtk game_json sheet)
  add_executable(fuzz-${parser} fuzz_${parser}.cpp)
  rangelab_configure(fuzz-${parser})
  target_link_libraries(fuzz-${parser} PRIVATE rangelab::importers -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz-${parser})
endforeach()
