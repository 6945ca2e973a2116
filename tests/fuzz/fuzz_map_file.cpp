#include "fuzzing.hpp"

void rangelab::test::fuzz(std::string_view input) {
    fuzz_reader(io::read_map, input);
}
