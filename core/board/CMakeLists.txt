rangelab_library(board PUBLIC rangelab::base)
