rangelab_test(analysis rangelab::analysis)
