#include "fuzzing.hpp"

#include <rangelab/io/moving_ai.hpp>

void rangelab::test::fuzz(std::string_view input) {
    fuzz_reader(io::read_moving_ai, input);
}
