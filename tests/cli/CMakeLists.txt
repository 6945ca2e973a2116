rangelab_test(cli rangelab::cli rangelab::edits)
