# Script behind rangelab_embed: writes INPUT's bytes to OUTPUT as a C++ function named FUNCTION.
# MSVC limits the length of a string literal, and compilers are slow with an initialiser for each
# byte, so the bytes go into an array of 64-bit words, with at least one zero after them.
file(SIZE ${INPUT} size)
file(READ ${INPUT} bytes HEX)
math(EXPR missing "8 - ${size} % 8")
string(REPEAT 00 ${missing} padding)
string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" words
       "${bytes}${padding}")
file(WRITE ${OUTPUT} "#include <bit>
#include <cstdint>
#include <string_view>
static_assert(std::endian::native == std::endian::little);
namespace rangelab::embedded {
std::string_view ${FUNCTION}() {
    static constexpr std::uint64_t words[] = {
${words}};
    return {reinterpret_cast<const char*>(words), ${size}};
}
}
")
