rangelab_library(importers
  PUBLIC rangelab::analysis
  PRIVATE rangelab::edits rangelab::os rangelab::codec fmt::fmt pugixml::pugixml zstd::zstd stb::stb utf8cpp::headers)
target_include_directories(rangelab_importers PRIVATE src)
