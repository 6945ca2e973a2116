rangelab_library(ui PUBLIC rangelab::editor imgui::imgui PRIVATE fmt::fmt)
target_compile_definitions(rangelab_ui PUBLIC RANGELAB_VERSION="${PROJECT_VERSION}")
