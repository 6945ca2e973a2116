rangelab_library(harness PUBLIC rangelab::ui)
