rangelab_library(importers
  PUBLIC rangelab::analysis
  PRIVATE rangelab::os fmt::fmt pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd PkgConfig::stb b64::b64
          csv::csv utf8cpp::headers)
target_include_directories(rangelab_importers PRIVATE src)
