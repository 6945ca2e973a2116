rangelab_test(cli rangelab::cli)
