#include "fuzzing.hpp"

void rangelab::test::fuzz(std::string_view input) {
    fuzz_reader(formats::read_map, input);
}
