cmake_minimum_required(VERSION 3.22)
project(first_program LANGUAGES CXX)

set(RANGELAB_URL "" CACHE STRING "Git URL to fetch Rangelab from; empty to use an installed copy")
set(RANGELAB_TAG main CACHE STRING "The tag or commit to fetch")

if(RANGELAB_URL)
  include(FetchContent)
  FetchContent_Declare(rangelab GIT_REPOSITORY ${RANGELAB_URL} GIT_TAG ${RANGELAB_TAG})
  FetchContent_MakeAvailable(rangelab)
else()
  find_package(rangelab 1.0 REQUIRED)
endif()

add_executable(first-program main.cpp)
target_link_libraries(first-program PRIVATE rangelab::core)
