cmake_minimum_required(VERSION 3.22)
project(load_a_map LANGUAGES CXX)

find_package(rangelab REQUIRED COMPONENTS game)
add_executable(load-a-map main.cpp)
target_link_libraries(load-a-map PRIVATE rangelab::game)
