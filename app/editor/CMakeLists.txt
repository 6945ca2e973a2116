include(${PROJECT_SOURCE_DIR}/third_party/importers.cmake)
rangelab_library(editor PUBLIC rangelab::scene rangelab::importers rangelab::maps rangelab::os
                 Threads::Threads PRIVATE fmt::fmt utf8cpp::headers)
