#include "claim.hpp"

#include <rangelab/board/detail/spelling.hpp>

namespace rangelab::analysis {
namespace {

template <class Kind> std::string there_is_no(std::string_view noun, const Id<Kind>& id) {
    return "there is no " + std::string{noun} + ' ' + detail::in_quotes(id.text());
}

/// Each of these three answers with a complaint, or with nothing.
std::string find_place(const Snapshot& snapshot, const Checklist& checklist,
                       const io::Expectation& expectation, Claim& claim) {
    const CellRect board = snapshot.tiles().bounds();
    if (expectation.is_about_cell()) {
        claim.cells = CellSet{CellRect{expectation.at, 1, 1}}.within(board);
        return claim.cells.empty() ? "the cell is off the board" : "";
    }
    if (expectation.region.empty()) {
        const std::optional<UnitIndex> unit = snapshot.find_unit(expectation.unit);
        if (!unit) {
            return there_is_no("unit", expectation.unit);
        }
        claim.cells = CellSet{snapshot.body(*unit).cells()}.within(board);
        return "";
    }
    const io::NamedRegion* region = find_by_id(checklist.regions, expectation.region);
    if (region == nullptr) {
        return there_is_no("region", expectation.region);
    }
    claim.cells = region->cells.within(board);
    return claim.cells.empty() ? "the region has no cell on the board" : "";
}

std::string find_units(const Snapshot& snapshot, const io::Expectation& expectation, Claim& claim) {
    const bool is_safe = expectation.kind == io::ExpectationKind::safe;
    if (!is_safe &&
        (!expectation.unit.empty() || (expectation.profile.empty() && expectation.team.empty()))) {
        const std::optional<UnitIndex> unit = snapshot.find_unit(expectation.unit);
        if (!unit) {
            return there_is_no("unit", expectation.unit);
        }
        claim.units = {*unit};
        return "";
    }
    for (std::uint32_t position = 0; position < snapshot.unit_count(); ++position) {
        const Unit& unit = snapshot.unit(UnitIndex{position});
        if ((unit.team == expectation.team || (!is_safe && expectation.team.empty())) &&
            (is_safe || expectation.profile.empty() || unit.profile == expectation.profile)) {
            claim.units.push_back(UnitIndex{position});
        }
    }
    if (!claim.units.empty()) {
        return "";
    }
    if (is_safe || expectation.profile.empty()) {
        if (std::ranges::count(snapshot.scenario().occupancy.team_ids(), expectation.team) == 0) {
            return there_is_no("team", expectation.team);
        }
        // A team that has yet to take the field threatens nothing.
        return is_safe ? "" : detail::in_quotes(expectation.team.text()) + " has no units";
    }
    return "no unit " +
           (expectation.team.empty() ? ""
                                     : "of " + detail::in_quotes(expectation.team.text()) + ' ') +
           "has the profile " + detail::in_quotes(expectation.profile.text());
}

std::string find_variants(const Checklist& checklist, const io::Expectation& expectation,
                          Claim& claim) {
    const io::VariantId& id =
        expectation.variant.empty() ? checklist.in_effect : expectation.variant;
    if (id.text() == io::every_variant) {
        claim.variants = {nullptr};
        for (const io::Variant& variant : checklist.variants) {
            claim.variants.push_back(&variant);
        }
        return "";
    }
    claim.variants = {id.empty() ? nullptr : find_by_id(checklist.variants, id)};
    return id.empty() || claim.variants.front() != nullptr ? "" : there_is_no("variant", id);
}

} // namespace

Claim claim_of(const Snapshot& snapshot, const Checklist& checklist,
               const io::Expectation& expectation) {
    Claim claim;
    claim.complaint = find_place(snapshot, checklist, expectation, claim);
    if (claim.complaint.empty()) {
        claim.complaint = find_units(snapshot, expectation, claim);
    }
    if (claim.complaint.empty()) {
        claim.complaint = find_variants(checklist, expectation, claim);
    }
    return claim;
}

Snapshot snapshot_under(const Snapshot& plain, const io::Variant* variant) {
    return variant == nullptr ? plain : plain.with_tables([&](Scenario& tables) {
        tables = io::under_variant(std::move(tables), *variant);
    });
}

std::optional<Arrival> first_arrival(const RangeField& range, const CellSet& cells) {
    std::optional<Arrival> first;
    const auto consider = [&](Cell cell, Reach reach) {
        const Arrival arrival{reach.turn, reach.cost, cell};
        if (reach.may_stop && (!first || arrival < *first)) {
            first = arrival;
        }
    };
    if (cells.size() <= range.size()) {
        for (const Cell cell : cells) {
            consider(cell, range.at(cell).value_or(Reach{}));
        }
    } else {
        range.for_each([&](Cell cell, Reach reach) {
            if (cells.contains(cell)) {
                consider(cell, reach);
            }
        });
    }
    return first;
}

} // namespace rangelab::analysis
