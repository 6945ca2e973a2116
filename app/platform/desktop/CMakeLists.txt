rangelab_folder_sources(sources)
add_executable(rangelab WIN32 ${sources} ${shared_sources})
rangelab_configure(rangelab)
target_link_libraries(rangelab PRIVATE rangelab::ui glfw OpenGL::GL CLI11::CLI11
                                       $<$<PLATFORM_ID:Windows>:comdlg32>)
target_link_options(rangelab PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)
# The macros of windows.h stay out of the other sources.
set_source_files_properties(windows_dialogs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
