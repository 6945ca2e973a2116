rangelab_library(io PUBLIC rangelab::analysis PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
