rangelab_library(importers
  PUBLIC rangelab::analysis rangelab::os
  PRIVATE rangelab::edits rangelab::codec fmt::fmt pugixml::pugixml zstd::zstd stb::stb utf8cpp::headers)
target_include_directories(rangelab_importers PRIVATE src)
