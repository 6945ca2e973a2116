rangelab_library(analysis PUBLIC rangelab::movement rangelab::edits PRIVATE fmt::fmt)
target_include_directories(rangelab_analysis PRIVATE src)
