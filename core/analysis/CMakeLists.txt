rangelab_library(analysis PUBLIC rangelab::movement PRIVATE fmt::fmt Threads::Threads)
