rangelab_library(os PUBLIC rangelab::board PRIVATE $<$<PLATFORM_ID:Windows>:shell32>)
