rangelab_library(editor PUBLIC rangelab::scene rangelab::importers rangelab::maps rangelab::os
                 Threads::Threads PRIVATE fmt::fmt utf8cpp::headers)
