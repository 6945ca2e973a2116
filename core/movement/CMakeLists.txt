rangelab_library(movement PUBLIC rangelab::board)
