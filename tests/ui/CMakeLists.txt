rangelab_test(ui rangelab::harness)
