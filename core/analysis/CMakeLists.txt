rangelab_library(analysis PUBLIC rangelab::movement rangelab::io PRIVATE fmt::fmt Threads::Threads)
