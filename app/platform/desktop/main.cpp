#include "platform/desktop/main_loop.hpp"
#include "platform/desktop/system_dialogs.hpp"

#include <rangelab/os/arguments.hpp>
#include <rangelab/os/paths.hpp>
#include <rangelab/os/process.hpp>

#include <CLI/CLI.hpp>

int main(int argc, char** argv) try {
    rangelab::os::survive_file_size_limit();
    rangelab::os::prepare_console();
    CLI::App app{"A movement-range playground and map editor for turn-based tactics games.",
                 "rangelab"};
    app.allow_windows_style_options(false); // A path may start with a slash there too.
    std::vector<std::string> names;
    app.add_option("MAP", names, "Maps to open, in any format that Rangelab reads");
    app.set_version_flag("--version", "rangelab " RANGELAB_VERSION);
    try {
        std::vector<std::string> arguments = rangelab::os::utf8_arguments(argc, argv);
        std::ranges::reverse(arguments); // As CLI11 takes them.
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    std::vector<std::filesystem::path> maps(names.size());
    std::ranges::transform(names, maps.begin(), rangelab::os::path_from_utf8);
    rangelab::platform::run_editor(maps);
    return 0;
} catch (const std::exception& error) {
    rangelab::platform::report_failure(error.what());
    return 2;
}
