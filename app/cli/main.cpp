#include "cli/command_line.hpp"

#include <rangelab/os/arguments.hpp>
#include <rangelab/os/process.hpp>

#include <iostream>

int main(int argc, char** argv) {
    rangelab::os::survive_file_size_limit();
    rangelab::os::prepare_console();
    std::ios::sync_with_stdio(false);
    rangelab::cli::Console console{std::cout, std::cerr};
    return static_cast<int>(rangelab::cli::run(rangelab::os::utf8_arguments(argc, argv), console));
}
