#include "fields/label_field.hpp"

#include "fields/reach_batch.hpp"

namespace rangelab::detail {
namespace {

Reach reach_of(const Label& label) {
    return {label.arrival.cost, label.arrival.turn, label.may_stop};
}

} // namespace

LabelField::LabelField(const Mover& mover, std::vector<Label> labels,
                       std::vector<LabelIndex> best_by_cell)
    : FieldStore{mover}, labels_{std::move(labels)}, best_by_cell_{std::move(best_by_cell)} {
    for (const Label& each : labels_) {
        bounds_ = bounds_.united({each.arrival.cell, 1, 1});
    }
}

const Label* LabelField::find(Cell cell) const {
    const auto cell_of = [this](LabelIndex index) { return label(index).arrival.cell; };
    const auto found = std::ranges::lower_bound(best_by_cell_, cell, {}, cell_of);
    return found != best_by_cell_.end() && cell_of(*found) == cell ? &label(*found) : nullptr;
}

std::optional<Reach> LabelField::at(Cell cell) const {
    const Label* found = find(cell);
    return found == nullptr ? std::nullopt : std::optional{reach_of(*found)};
}

std::optional<Cell> LabelField::predecessor(Cell cell) const {
    const Label* found = find(cell);
    if (found == nullptr || found->previous == LabelIndex::none) {
        return std::nullopt;
    }
    return label(found->previous).arrival.cell;
}

std::optional<Route> LabelField::route_to(Cell cell) const {
    const Label* found = find(cell);
    return found == nullptr ? std::nullopt : std::optional{route_along(labels_, *found)};
}

void LabelField::pour_into(ReachSink& sink) const {
    ReachBatch batch;
    for (std::size_t first = 0; first < size(); first += ReachBatch::capacity) {
        const std::size_t count = std::min(ReachBatch::capacity, size() - first);
        for (std::size_t i = 0; i < count; ++i) {
            const Label& best = label(best_by_cell_[first + i]);
            batch.put(i, best.arrival.cell, reach_of(best));
        }
        sink.take(batch.first(count));
    }
}

} // namespace rangelab::detail
