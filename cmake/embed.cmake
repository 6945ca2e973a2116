# Script behind rangelab_embed: writes INPUT's bytes to OUTPUT as a C++ function named FUNCTION.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace rangelab::embedded {
std::string_view ${FUNCTION}() {
    static constexpr char bytes[] = \"${bytes}\";
    return {bytes, sizeof bytes - 1};
}
}
")
