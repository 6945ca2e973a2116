# Builds the examples with the project. Each also builds alone, from its own CMakeLists.txt.
add_executable(first-program first_program/main.cpp)
rangelab_configure(first-program)
target_link_libraries(first-program PRIVATE rangelab::core)

if(TARGET rangelab::game)
  add_executable(load-a-map load_a_map/main.cpp)
  rangelab_configure(load-a-map)
  target_link_libraries(load-a-map PRIVATE rangelab::game)

  add_executable(from-c from_c/main.c)
  set_target_properties(from-c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_link_libraries(from-c PRIVATE rangelab::c)
endif()
