#pragma once

#include <rangelab/base/task.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace rangelab::codec {

/// The bytes of a PNG file. `pixels` holds rows of RGB or of RGBA; its size says which.
std::string write_png(std::span<const std::byte> pixels, std::int32_t width, std::int32_t height);
/// The same, a row at a time. `pixels` must outlive the task.
base::Task<std::string> writing_png(std::span<const std::byte> pixels, std::int32_t width,
                                    std::int32_t height);

} // namespace rangelab::codec
