rangelab_test(analysis rangelab::analysis)
target_include_directories(test-analysis PRIVATE ${PROJECT_SOURCE_DIR}/core/analysis/src)
