#pragma once

#include <rangelab/base/error.hpp>
#include <rangelab/os/paths.hpp>

namespace rangelab::os {

/// "maps/a.json: cannot read: Permission denied"
inline Error file_error(const std::filesystem::path& file, std::string_view action,
                        std::string_view cause) {
    return Error{to_utf8(file) + ": cannot " + std::string{action} + ": " + std::string{cause}};
}

} // namespace rangelab::os
