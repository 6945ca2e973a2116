#include "editor/tools/aiming.hpp"

namespace rangelab::editor {

Cell destination_for(const Picture& picture, Cell cell) {
    const std::optional<Mover> mover = render::mover_of(picture.snapshot, picture.view);
    if (!mover || !picture.readings.range) {
        return cell;
    }
    const Body body = mover->body();
    std::optional<std::pair<Turn, Cost>> least;
    Cell best = cell;
    for (const Cell anchor : CellRect{cell, 1, 1}.grown(body.size - 1)) {
        const std::optional<Reach> reach = picture.readings.range->field.at(anchor);
        if (!reach || !reach->may_stop || !body.moved_to(anchor).covers(cell)) {
            continue;
        }
        if (anchor == cell) {
            return cell;
        }
        if (const std::pair price{reach->turn, reach->cost}; !least || price < *least) {
            least = price;
            best = anchor;
        }
    }
    return best;
}

Cell carried(Grid grid, Cell at, Cell held, Cell to) {
    return Body{grid, held}.carry(at, to);
}

} // namespace rangelab::editor
