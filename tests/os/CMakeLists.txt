rangelab_test(os rangelab::os)
