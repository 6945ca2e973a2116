#include "cli/command_line.hpp"
#include "cli/progress_line.hpp"

#include <rangelab/os/arguments.hpp>
#include <rangelab/os/process.hpp>

#include <iostream>
#include <optional>

int main(int argc, char** argv) {
    rangelab::os::survive_file_size_limit();
    rangelab::os::prepare_console();
    std::ios::sync_with_stdio(false);
    rangelab::cli::Console console{std::cout, std::cerr};
    std::optional<rangelab::cli::ProgressLine> progress;
    if (rangelab::os::is_terminal(stderr)) {
        std::vector<std::ostream*> streams{&std::cerr};
        if (rangelab::os::is_terminal(stdout)) {
            streams.push_back(&std::cout);
        }
        console.progress = progress.emplace(std::move(streams)).listener();
    }
    return static_cast<int>(rangelab::cli::run(rangelab::os::utf8_arguments(argc, argv), console));
}
