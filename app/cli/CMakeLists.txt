rangelab_library(cli PUBLIC rangelab::importers rangelab::os Threads::Threads
                     PRIVATE rangelab::edits rangelab::render CLI11::CLI11 fmt::fmt)
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS RANGELAB_VERSION="${PROJECT_VERSION}")

# main.cpp stays out of the library, so that tests can run commands without starting a process.
get_target_property(sources rangelab_cli SOURCES)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
set_target_properties(rangelab_cli PROPERTIES SOURCES "${sources}")

add_executable(rangelab-cli main.cpp)
rangelab_configure(rangelab-cli)
target_link_libraries(rangelab-cli PRIVATE rangelab::cli)
