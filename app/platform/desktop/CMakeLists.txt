include(${PROJECT_SOURCE_DIR}/third_party/glad.cmake)
find_package(CLI11 REQUIRED)

rangelab_folder_sources(sources)
add_executable(rangelab ${sources} ${shared_sources})
rangelab_configure(rangelab)
target_compile_definitions(rangelab PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(rangelab PRIVATE rangelab::ui rangelab_glad glfw CLI11::CLI11)
