#include <rangelab/board/board.hpp>

#include <rangelab/base/text.hpp>

namespace rangelab {

bool is_door(const EdgeType& type) {
    const std::string id = base::lower_case(type.id.text());
    return type.openable.value_or(id.find("door") != std::string::npos ||
                                  id.find("gate") != std::string::npos);
}

} // namespace rangelab
