rangelab_library(codec PUBLIC rangelab::base PRIVATE ZLIB::ZLIB stb::stb utf8cpp::headers)
