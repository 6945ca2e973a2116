rangelab_folder_sources(sources)
add_executable(rangelab ${sources} ${shared_sources})
rangelab_configure(rangelab)
target_link_libraries(rangelab PRIVATE rangelab::ui glfw OpenGL::GL CLI11::CLI11)
