#pragma once

#include "label.hpp"
#include <rangelab/movement/detail/field_store.hpp>

#include <vector>

namespace rangelab::detail {

/// The general kernel's result: every search state with its predecessor.
class LabelField final : public FieldStore {
public:
    /// `best_by_cell` is the label that each reached cell reports, row by row.
    LabelField(const Mover& mover, std::vector<Label> labels, std::vector<LabelIndex> best_by_cell);

    CellRect bounds() const override { return bounds_; }
    std::size_t size() const override { return best_by_cell_.size(); }
    std::optional<Reach> at(Cell cell) const override;
    std::optional<Cell> predecessor(Cell cell) const override;
    std::optional<Route> route_to(Cell cell) const override;
    void pour_into(ReachSink& sink) const override;

private:
    const Label& label(LabelIndex index) const { return labels_[static_cast<std::size_t>(index)]; }
    /// The label that `cell` reports, or null.
    const Label* find(Cell cell) const;

    std::vector<Label> labels_;
    std::vector<LabelIndex> best_by_cell_;
    CellRect bounds_;
};

} // namespace rangelab::detail
