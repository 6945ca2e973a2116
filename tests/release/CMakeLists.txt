# A released commit's example and its tests of the movement rules, built against today's installed
# library. They use only public headers. See scripts/check-release.
cmake_minimum_required(VERSION 3.22)
project(released_programs LANGUAGES CXX)

find_package(rangelab REQUIRED)
find_package(doctest REQUIRED)
add_subdirectory(${RELEASE}/examples/first_program example)

file(GLOB sources ${RELEASE}/tests/movement/*.cpp)
set(support ${RELEASE}/tests/support)
add_executable(released-tests ${sources} ${support}/main.cpp ${support}/random_scenario.cpp
                              ${support}/sketch.cpp)
set_source_files_properties(${support}/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(released-tests PRIVATE ${RELEASE}/tests)
target_link_libraries(released-tests PRIVATE rangelab::core doctest::doctest)
