rangelab_library(analysis PUBLIC rangelab::movement rangelab::edits PRIVATE fmt::fmt)
