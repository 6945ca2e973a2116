rangelab_library(game PUBLIC rangelab::analysis PRIVATE rangelab::io rangelab::os)
