#pragma once

#include <map>
#include <string>

namespace rangelab::editor {

/// By the field's name: text that has been typed but is not yet in the map.
using Typing = std::map<std::string, std::string>;

} // namespace rangelab::editor
