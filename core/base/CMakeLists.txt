rangelab_library(base)
