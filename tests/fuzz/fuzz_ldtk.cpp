#include "fuzzing.hpp"

void rangelab::test::fuzz(std::string_view input) {
    fuzz_import("/game/keep/main.ldtk", input);
}
