rangelab_test(monkey rangelab::harness)
