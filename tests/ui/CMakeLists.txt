rangelab_test(ui rangelab::harness)
add_test(NAME ui-no-threads COMMAND test-ui)
set_tests_properties(ui-no-threads PROPERTIES ENVIRONMENT RANGELAB_TEST_NO_THREADS=1)
