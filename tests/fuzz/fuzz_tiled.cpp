#include "fuzzing.hpp"

void rangelab::test::fuzz(std::string_view input) {
    fuzz_import("/game/main.tmx", input); // The text itself says whether it is XML or JSON.
}
