#include <rangelab/board/board.hpp>

#include <rangelab/base/text.hpp>

namespace rangelab {

bool fits(const GroundName& name, const Terrain* terrain) {
    return name.empty() ||
           (terrain != nullptr && (terrain->id.text() == name.text() ||
                                   std::ranges::count(terrain->tags, name.text(), &Tag::text) > 0));
}

bool is_door(const EdgeType& type) {
    const std::string id = base::lower_case(type.id.text());
    return type.openable.value_or(id.find("door") != std::string::npos ||
                                  id.find("gate") != std::string::npos);
}

} // namespace rangelab
