#include "fields/label_field.hpp"

#include "fields/reach_batch.hpp"

namespace rangelab::detail {
namespace {

Reach reach_of(const Label& label) {
    return {label.arrival.cost, label.arrival.turn, label.may_stop, label.arrival.ended};
}

} // namespace

LabelField::LabelField(const Mover& mover, std::vector<Label> labels, std::vector<Entry> cells)
    : FieldStore{mover}, labels_{std::move(labels)}, cells_{std::move(cells)} {
    for (const Label& each : labels_) {
        bounds_ = bounds_.united({each.arrival.cell, 1, 1});
    }
}

const LabelField::Entry* LabelField::find(Cell cell) const {
    const auto cell_of = [this](const Entry& entry) { return label(entry.best).arrival.cell; };
    const auto found = std::ranges::lower_bound(cells_, cell, {}, cell_of);
    return found != cells_.end() && cell_of(*found) == cell ? &*found : nullptr;
}

std::optional<Reach> LabelField::at(Cell cell) const {
    const Entry* found = find(cell);
    return found == nullptr ? std::nullopt : std::optional{reach_of(label(found->best))};
}

Cost LabelField::points_left(Cell cell) const {
    const Entry* found = find(cell);
    return found == nullptr ? Cost{} : found->points_left;
}

std::optional<Cell> LabelField::predecessor(Cell cell) const {
    const Entry* found = find(cell);
    if (found == nullptr || label(found->best).previous == LabelIndex::none) {
        return std::nullopt;
    }
    return label(label(found->best).previous).arrival.cell;
}

std::optional<Route> LabelField::route_to(Cell cell) const {
    const Entry* found = find(cell);
    return found == nullptr ? std::nullopt
                            : std::optional{route_along(labels_, label(found->best))};
}

void LabelField::pour_into(ReachSink& sink) const {
    ReachBatch batch;
    for (std::size_t first = 0; first < size(); first += ReachBatch::capacity) {
        const std::size_t count = std::min(ReachBatch::capacity, size() - first);
        for (std::size_t i = 0; i < count; ++i) {
            const Label& best = label(cells_[first + i].best);
            batch.put(i, best.arrival.cell, reach_of(best));
        }
        sink.take(batch.first(count));
    }
}

} // namespace rangelab::detail
