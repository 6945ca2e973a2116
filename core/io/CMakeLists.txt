rangelab_library(io PUBLIC rangelab::board PRIVATE fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
