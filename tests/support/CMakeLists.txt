rangelab_find(doctest)
rangelab_build(doctest::doctest doctest INCLUDE .)
rangelab_library(support PUBLIC rangelab::movement doctest::doctest)
set_source_files_properties(main.cpp places.cpp temp_folder.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(places.cpp PROPERTIES
                            COMPILE_DEFINITIONS RANGELAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
