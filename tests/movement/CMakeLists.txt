rangelab_test(movement)
