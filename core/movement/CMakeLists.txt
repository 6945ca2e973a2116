rangelab_library(movement PUBLIC rangelab::board)
target_include_directories(rangelab_movement PRIVATE src)

if(RANGELAB_USES_HIGHWAY)
  target_link_libraries(rangelab_movement PRIVATE hwy::hwy)
  target_compile_definitions(rangelab_movement PRIVATE RANGELAB_USES_HIGHWAY)
endif()
# Highway compiles each of these once for every instruction set, by including it again.
set_source_files_properties(src/kernels/block_relaxation.cpp src/kernels/step_relaxation.cpp
                            src/kernels/window_relaxation.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
