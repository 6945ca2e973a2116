#include "fuzzing.hpp"

#include <rangelab/formats/moving_ai.hpp>

void rangelab::test::fuzz(std::string_view input) {
    fuzz_reader(formats::read_moving_ai, input);
}
