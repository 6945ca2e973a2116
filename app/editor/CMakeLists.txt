rangelab_library(editor PUBLIC rangelab::edits rangelab::render rangelab::importers rangelab::maps rangelab::os
                 Threads::Threads PRIVATE rangelab::codec fmt::fmt utf8cpp::headers)
