#include <rangelab/movement/range_field.hpp>

#include <rangelab/movement/detail/field_store.hpp>

namespace rangelab {

Cell RangeField::start() const {
    return store_->start();
}

Cost RangeField::budget() const {
    return store_->budget();
}

CellRect RangeField::bounds() const {
    return store_->bounds();
}

std::size_t RangeField::size() const {
    return store_->size();
}

RangeSummary RangeField::summary() const {
    return store_->summary();
}

void RangeField::read_costs(std::int32_t y, std::span<const std::int32_t> columns,
                            std::span<Cost> costs) const {
    store_->read_costs(y, columns, costs);
}

std::optional<Reach> RangeField::at(Cell cell) const {
    return store_->at(cell);
}

Cost RangeField::points_left(Cell cell) const {
    return store_->points_left(cell);
}

std::optional<Cell> RangeField::predecessor(Cell cell) const {
    return store_->predecessor(cell);
}

std::optional<Route> RangeField::route_to(Cell cell) const {
    return store_->route_to(cell);
}

const detail::WindowView* RangeField::window_view() const {
    return store_->window();
}

const detail::LaneView* RangeField::lane_view() const {
    return store_->lanes();
}

void RangeField::pour_into(detail::ReachSink& sink) const {
    store_->pour_into(sink);
}

} // namespace rangelab
