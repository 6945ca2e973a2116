rangelab_library(board)
