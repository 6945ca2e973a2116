rangelab_library(formats PUBLIC rangelab::analysis PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
