rangelab_test(base rangelab::base)
