rangelab_library(codec PUBLIC rangelab::base PRIVATE ZLIB::ZLIB spng::spng utf8cpp::headers)
