rangelab_library(io PUBLIC rangelab::board PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
