#include <rangelab/board/cell.hpp>

namespace rangelab {

std::string to_string(Cell cell) {
    return std::to_string(cell.x) + ',' + std::to_string(cell.y);
}

} // namespace rangelab
