rangelab_library(edits PUBLIC rangelab::io PRIVATE fmt::fmt)
