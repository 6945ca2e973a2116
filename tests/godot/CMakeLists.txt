# Only ./dev check godot needs this program.
add_executable(list-cells EXCLUDE_FROM_ALL importer/list_cells.cpp)
rangelab_configure(list-cells)
target_link_libraries(list-cells PRIVATE rangelab::importers rangelab::os)
