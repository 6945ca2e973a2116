#include <rangelab/edits/symmetry.hpp>

#include <rangelab/edits/new_ids.hpp>
#include <rangelab/edits/shapes.hpp>

#include <algorithm>

namespace rangelab::edits {
namespace {

// Shifted hex lines mirror only onto shifted ones, so an even number of them leaves the last out.

Isometry left_right_across(Grid grid, CellRect bounds) {
    const bool odd_one_out = is_hex(grid) && !detail::shifts_rows(grid) && bounds.width % 2 == 0;
    return Isometry::left_right_mirror(grid).taking(
        bounds.origin, {bounds.last().x - (odd_one_out ? 1 : 0), bounds.origin.y});
}

Isometry top_bottom_across(Grid grid, CellRect bounds) {
    const bool odd_one_out = detail::shifts_rows(grid) && bounds.height % 2 == 0;
    return Isometry::top_bottom_mirror(grid).taking(
        bounds.origin, {bounds.origin.x, bounds.last().y - (odd_one_out ? 1 : 0)});
}

Isometry quarter_turn_within(Grid grid, CellRect bounds) {
    // The pivot must be a cell's centre or a corner, so both sides must be odd or both even.
    if ((bounds.width + bounds.height) % 2 != 0) {
        --(bounds.width > bounds.height ? bounds.width : bounds.height);
    }
    const Cell corner = bounds.origin;
    return Isometry::clockwise(grid, 1).taking(corner,
                                               {corner.x + (bounds.width + bounds.height) / 2 - 1,
                                                corner.y + (bounds.height - bounds.width) / 2});
}

std::vector<Isometry> repeats_of(Grid grid, const Isometry& step) {
    std::vector<Isometry> all{Isometry{grid}};
    for (Isometry next = step; next != all.front(); next = next.then(step)) {
        all.push_back(next);
    }
    return all;
}

std::vector<Isometry> isometries_of(SymmetryKind kind, Grid grid, CellRect bounds) {
    const Isometry across = left_right_across(grid, bounds);
    const Isometry down = top_bottom_across(grid, bounds);
    const Cell middle = middle_of(bounds);
    switch (kind) {
    case SymmetryKind::none:
        break;
    case SymmetryKind::left_right:
        return repeats_of(grid, across);
    case SymmetryKind::top_bottom:
        return repeats_of(grid, down);
    case SymmetryKind::both_mirrors:
        return {Isometry{grid}, across, down, across.then(down)};
    case SymmetryKind::half_turn:
        return repeats_of(grid, Isometry::clockwise(grid, turns_in_circle(grid) / 2)
                                    .taking(bounds.origin, bounds.last()));
    case SymmetryKind::pinwheel:
        return repeats_of(grid, is_hex(grid) ? Isometry::clockwise(grid, 2).taking(middle, middle)
                                             : quarter_turn_within(grid, bounds));
    }
    return {Isometry{grid}};
}

} // namespace

Symmetry::Symmetry(SymmetryKind kind, Grid grid, CellRect bounds)
    : bounds_{bounds}, isometries_{isometries_of(kind, grid, bounds)} {}

std::vector<Cell> Symmetry::images(Cell cell) const {
    std::vector<Cell> found;
    for (const Isometry& isometry : isometries_) {
        const Cell image = isometry(cell);
        if (bounds_.contains(image) && std::ranges::count(found, image) == 0) {
            found.push_back(image);
        }
    }
    return found;
}

std::vector<CellSide> Symmetry::images(CellSide side) const {
    std::vector<CellSide> found;
    for (const Isometry& isometry : isometries_) {
        const CellSide image{isometry(side.from), isometry(side.to)};
        const bool repeated = std::ranges::any_of(found, [&](CellSide earlier) {
            return earlier == image || earlier == CellSide{image.to, image.from};
        });
        if (bounds_.contains(image.from) && bounds_.contains(image.to) && !repeated) {
            found.push_back(image);
        }
    }
    return found;
}

std::vector<UnitImage> Symmetry::images(const Occupancy& occupancy, const UnitImage& unit,
                                        std::int32_t size) const {
    std::vector<UnitImage> found;
    for (std::size_t image = 0; image < isometries_.size(); ++image) {
        const Body body = isometries_[image](Body{isometries_[image].grid(), unit.at, size});
        if (body.lies_within(bounds_) && std::ranges::count(found, body.at, &UnitImage::at) == 0) {
            found.push_back({body.at, team_in_image(occupancy, unit.team, image)});
        }
    }
    return found;
}

CellSet Symmetry::spread(const CellSet& cells) const {
    const CellSet inside = cells.within(bounds_);
    CellSet all;
    for (const Isometry& isometry : isometries_) {
        all = all.united(isometry(inside));
    }
    return all.within(bounds_);
}

Cell Symmetry::first_image(Cell cell) const {
    Cell first = cell;
    for (const Isometry& isometry : std::span{isometries_}.subspan(1)) {
        const Cell image = isometry(cell);
        first = bounds_.contains(image) ? std::min(first, image) : first;
    }
    return first;
}

bool Symmetry::is_matched(Cell cell) const {
    return std::ranges::all_of(
        isometries_, [&](const Isometry& isometry) { return bounds_.contains(isometry(cell)); });
}

TeamId Symmetry::team_in_image(const Occupancy& occupancy, const TeamId& team,
                               std::size_t image) const {
    if (image == 0) {
        return team;
    }
    std::vector<TeamId> known = occupancy.team_ids();
    std::vector<TeamId> sides{team};
    for (const TeamId& other : known) {
        if (sides.size() < isometries_.size() && !occupancy.are_allies(team, other)) {
            sides.push_back(other);
        }
    }
    if (sides.size() == 1) {
        known.push_back(team);
        sides.push_back(new_team_id(known));
    }
    // Three teams cannot share four images fairly, so the third sits out.
    const bool two_against_two = isometries_.size() == 4 && sides.size() == 3;
    return sides[image % (two_against_two ? 2 : sides.size())];
}

} // namespace rangelab::edits
