rangelab_test(kernels)
# These tests call each kernel directly, and choose the instruction set.
target_include_directories(test-kernels PRIVATE ${PROJECT_SOURCE_DIR}/core/movement/src)
if(RANGELAB_USES_HIGHWAY)
  target_link_libraries(test-kernels PRIVATE hwy::hwy)
  target_compile_definitions(test-kernels PRIVATE RANGELAB_USES_HIGHWAY)
endif()
