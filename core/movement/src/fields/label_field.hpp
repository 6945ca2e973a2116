#pragma once

#include "rules/label.hpp"
#include <rangelab/movement/detail/field_store.hpp>

#include <vector>

namespace rangelab::detail {

/// The general kernel's result: every search state with its predecessor.
class LabelField final : public FieldStore {
public:
    struct Entry {
        LabelIndex best = LabelIndex::none;
        Cost points_left{};
    };

    /// `cells` has an entry for each reached cell, row by row.
    LabelField(const Mover& mover, std::vector<Label> labels, std::vector<Entry> cells);

    CellRect bounds() const override { return bounds_; }
    std::size_t size() const override { return cells_.size(); }
    std::optional<Reach> at(Cell cell) const override;
    Cost points_left(Cell cell) const override;
    std::optional<Cell> predecessor(Cell cell) const override;
    std::optional<Route> route_to(Cell cell) const override;
    void pour_into(ReachSink& sink) const override;

private:
    const Label& label(LabelIndex index) const { return labels_[static_cast<std::size_t>(index)]; }
    /// Null out of range.
    const Entry* find(Cell cell) const;

    std::vector<Label> labels_;
    std::vector<Entry> cells_;
    CellRect bounds_;
};

} // namespace rangelab::detail
