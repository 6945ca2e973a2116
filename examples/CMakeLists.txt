# Builds the examples with the project. Each also builds alone, from its own CMakeLists.txt.
add_executable(first-program first_program/main.cpp)
rangelab_configure(first-program)
target_link_libraries(first-program PRIVATE rangelab::core)
