#include "fuzzing.hpp"

#include <rangelab/io/map_tables.hpp>

/// The input is a rulebook, then a line that starts with "@@", then a map to read through it.
void rangelab::test::fuzz(std::string_view input) {
    const std::size_t divider = input.find("\n@@");
    io::MapReadOptions options;
    try {
        options.rulebook =
            io::RulebookLink{"book", io::read_rulebook(input.substr(0, divider), "book")};
    } catch (const Error&) {
        return;
    }
    const std::string text = io::write_rulebook(options.rulebook->book);
    if (io::write_rulebook(io::read_rulebook(text, "saved.json")) != text) {
        std::abort();
    }
    if (divider != std::string_view::npos) {
        fuzz_reader(
            [&](std::string_view map, std::string_view name) {
                return io::LoadedMap{io::whole(io::read_map(map, name, options).map)};
            },
            input.substr(input.find('\n', divider + 1) + 1));
    }
}
