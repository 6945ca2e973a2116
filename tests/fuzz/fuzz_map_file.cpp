#include "fuzzing.hpp"

#include <rangelab/analysis/oddities.hpp>

void rangelab::test::fuzz(std::string_view input) {
    fuzz_reader(
        [](std::string_view text, std::string_view name) {
            return io::read_map(text, name, {analysis::oddities_of});
        },
        input);
}
