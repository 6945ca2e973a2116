#pragma once

#include "index/snapshot_index.hpp"

namespace rangelab::detail {

/// What another unit is to a mover, with `hidden` and `meets` worked in. The default is nothing.
struct Encounter {
    bool ally = false;
    Passage passage = Passage::share;
    Cost cost{};
    bool zone = false; ///< It has a zone of control that the mover minds.

    friend bool operator==(const Encounter&, const Encounter&) = default;
};

/// What a cell's objects do to a step onto it.
struct Obstruction {
    bool bars_entry = false;
    bool changes_step = false; ///< It adds a cost or ends the move.
    bool bars_stop = false;
};

/// The rules, applied for one mover: all that `StepRules` knows. It is cheap to make and borrows
/// its snapshot. A unit of one cell is a body of one part, so each rule is written once.
class Judge {
public:
    explicit Judge(const StepRules& rules)
        : index_{*rules.detail_index()}, setting_{index_.setting()}, fixtures_{*setting_.fixtures},
          who_{rules.detail_identity()}, profile_{index_.profile(who_)}, rules_{profile_.rules},
          unit_{who_.unit == Identity::nobody ? nullptr
                                              : &index_.army().entry(UnitIndex{who_.unit})},
          size_{index_.size_of(who_)} {}

    const SnapshotIndex& index() const { return index_; }
    const ResolvedProfile& profile() const { return profile_; }
    Body body_at(Cell cell) const { return {setting_.grid, cell, size_}; }

    StepVerdict step(const Step& step) const;
    PlaceVerdict entry(Cell cell) const;
    PlaceVerdict stop(Cell cell) const;
    /// Whether every step into the cell ends the move.
    bool halts_at(Cell cell) const;

    /// Whether no zone of control holds on the cell.
    bool is_sheltered(Cell cell) const;

    Relation relation_to(UnitIndex other) const;
    bool sees(UnitIndex other) const;
    const Meeting* meeting_with(UnitIndex other) const;
    Encounter encounter(UnitIndex other) const;
    Obstruction obstruction(Cell cell) const;
    const Transition* transition(Cell from, Cell to) const;
    /// The edge that costs the mover something, blocks it or ends its move on this step, or null.
    const EdgeSide* hindering_edge(Cell from, Cell to) const;

    /// Calls `visit(UnitIndex, Cell)` for each unit but the mover under `body`, with a cell of
    /// both.
    template <class Visit> void for_each_unit_under(Body body, Visit visit) const {
        index_.army().for_each_near(body.bounds(), [&](UnitIndex other) {
            const auto shared = find_part(
                body, [theirs = index_.body(other)](Cell part) { return theirs.covers(part); });
            if (shared && other != UnitIndex{who_.unit}) {
                visit(other, *shared);
            }
        });
    }

    /// Calls `visit(UnitIndex, Cell)` for each enemy in whose zone `body` is, with a part that is.
    template <class Visit> void for_each_zone_holder(Body body, Visit visit) const {
        if (rules_.zoc == ZoneOfControl::none) {
            return;
        }
        index_.army().for_each_near(body.bounds().grown(1), [&](UnitIndex other) {
            if (const std::optional<Cell> part = part_in_zone(body, other)) {
                visit(other, *part);
            }
        });
    }

private:
    class Trial;

    /// The first part, row by row, that passes `test`.
    template <class Test> static std::optional<Cell> find_part(Body body, Test test) {
        if (body.size == 1) {
            return test(body.at) ? std::optional{body.at} : std::nullopt;
        }
        for (const Cell cell : body.bounds()) {
            if ((!is_hex(body.grid) || body.covers(cell)) && test(cell)) {
                return cell;
            }
        }
        return std::nullopt;
    }

    Cost ground_cost(Cell cell) const { return profile_.cost_of(setting_.tiles.terrain(cell)); }
    Refusal refusal_to_enter(const Object& object) const;
    Refusal refusal_to_stop(const Object& object) const;
    std::optional<Cell> part_in_zone(Body body, UnitIndex enemy) const;
    bool may_cut_corner(Cell from, Cell to) const;
    bool may_take(const Link& link) const;

    const SnapshotIndex& index_;
    const Setting& setting_;
    const Fixtures& fixtures_;
    Identity who_;
    const ResolvedProfile& profile_;
    const Rules& rules_;
    const Unit* unit_; ///< The army's entry; null for a probe.
    std::int32_t size_;
};

} // namespace rangelab::detail
