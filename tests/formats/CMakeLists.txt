rangelab_test(formats rangelab::formats)
