rangelab_test(edits rangelab::edits rangelab::maps)
