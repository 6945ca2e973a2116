rangelab_test(board)
