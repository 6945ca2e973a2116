rangelab_test(maps rangelab::maps rangelab::analysis)
