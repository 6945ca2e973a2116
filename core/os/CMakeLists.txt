rangelab_library(os PUBLIC rangelab::base PRIVATE $<$<PLATFORM_ID:Windows>:shell32>)
