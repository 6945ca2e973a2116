#include "fuzzing.hpp"

void rangelab::test::fuzz(std::string_view input) {
    fuzz_import("/game/level.json", input);
}
