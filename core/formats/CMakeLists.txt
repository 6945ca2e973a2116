rangelab_library(formats PUBLIC rangelab::movement PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
