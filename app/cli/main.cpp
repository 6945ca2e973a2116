#include "cli/command_line.hpp"

#include <rangelab/os/arguments.hpp>

#include <iostream>

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    rangelab::cli::Console console{std::cout, std::cerr};
    return static_cast<int>(rangelab::cli::run(rangelab::os::utf8_arguments(argc, argv), console));
}
