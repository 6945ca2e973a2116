cmake_minimum_required(VERSION 3.22)
project(from_c LANGUAGES C)

find_package(rangelab REQUIRED COMPONENTS c)
add_executable(from-c main.c)
target_link_libraries(from-c PRIVATE rangelab::c)
