#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace rangelab::codec {

/// In zlib's format.
std::string deflated(std::string_view bytes);
/// From zlib's or gzip's format. Never makes more than `size` bytes, and gives nothing unless the
/// data holds exactly that many.
std::optional<std::string> inflated(std::string_view bytes, std::size_t size);

} // namespace rangelab::codec
