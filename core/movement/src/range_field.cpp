#include <rangelab/movement/range_field.hpp>

namespace rangelab {

namespace detail {

const Label* LabelStore::find(Cell cell) const {
    const auto cell_of = [this](LabelIndex index) { return (*this)[index].arrival.cell; };
    const auto found = std::ranges::lower_bound(best_by_cell, cell, {}, cell_of);
    return found != best_by_cell.end() && cell_of(*found) == cell ? &(*this)[*found] : nullptr;
}

Route route_along(const std::vector<Label>& labels, const Label& last) {
    Route route{{last.arrival}};
    for (LabelIndex index = last.previous; index != LabelIndex::none;) {
        const Label& label = labels[static_cast<std::size_t>(index)];
        route.steps.push_back(label.arrival);
        index = label.previous;
    }
    std::ranges::reverse(route.steps);
    return route;
}

} // namespace detail

RangeField::RangeField(detail::LabelStore labels) : labels_{std::move(labels)} {}

Cell RangeField::start() const {
    return labels_.labels.front().arrival.cell;
}

Cost RangeField::budget() const {
    return labels_.budget;
}

CellRect RangeField::bounds() const {
    return labels_.bounds;
}

std::size_t RangeField::size() const {
    return labels_.best_by_cell.size();
}

std::optional<Reach> RangeField::at(Cell cell) const {
    const detail::Label* label = labels_.find(cell);
    return label == nullptr ? std::nullopt : std::optional{reach_of(*label)};
}

std::optional<Cell> RangeField::predecessor(Cell cell) const {
    const detail::Label* label = labels_.find(cell);
    if (label == nullptr || label->previous == detail::LabelIndex::none) {
        return std::nullopt;
    }
    return labels_[label->previous].arrival.cell;
}

std::optional<Route> RangeField::route_to(Cell cell) const {
    const detail::Label* label = labels_.find(cell);
    return label == nullptr ? std::nullopt
                            : std::optional{detail::route_along(labels_.labels, *label)};
}

} // namespace rangelab
