#include <rangelab/edits/isometry.hpp>

namespace rangelab::edits {
namespace {

bool shifts_columns(Grid grid) {
    return is_hex(grid) && !detail::shifts_rows(grid);
}

} // namespace

Isometry Isometry::left_right_mirror(Grid grid) {
    return {grid, {-1, shifts_columns(grid) ? 1 : 0}, {detail::shifts_rows(grid) ? -1 : 0, 1}};
}

Isometry Isometry::top_bottom_mirror(Grid grid) {
    return left_right_mirror(grid).then(clockwise(grid, turns_in_circle(grid) / 2));
}

Isometry Isometry::clockwise(Grid grid, std::int32_t steps) {
    const std::int32_t circle = turns_in_circle(grid);
    const Isometry step{grid, {0, 1}, {-1, is_hex(grid) ? 1 : 0}};
    Isometry turn{grid};
    for (std::int32_t left = (steps % circle + circle) % circle; left > 0; --left) {
        turn = turn.then(step);
    }
    return turn;
}

Isometry Isometry::taking(Cell from, Cell to) const {
    const Axial start = oriented(to_lattice(grid_, from));
    const Axial goal = to_lattice(grid_, to);
    Isometry moved = *this;
    moved.shift_ = {goal.q - start.q, goal.r - start.r};
    return moved;
}

Isometry Isometry::then(const Isometry& next) const {
    Isometry both{grid_, next.oriented(q_step_), next.oriented(r_step_)};
    both.shift_ = next.placed(shift_);
    return both;
}

Cell Isometry::operator()(Cell cell) const {
    const Axial image = placed(to_lattice(grid_, cell));
    return is_hex(grid_) ? detail::from_axial(grid_, image) : Cell{image.q, image.r};
}

Body Isometry::operator()(const Body& body) const {
    const Isometry& image = *this;
    return body.moved_to(
        is_hex(grid_) ? image(body.at)
                      : CellRect::spanning(image(body.at), image(body.bounds().last())).origin);
}

CellSet Isometry::operator()(const CellSet& cells) const {
    const Isometry& image = *this;
    const std::int32_t row = image({0, 0}).y;
    if (image({1, 0}).y == row && image({2, 0}).y == row) {
        std::vector<CellRun> runs;
        for (const CellRun run : cells.runs()) {
            runs.push_back({std::min(image(run.first), image(run.last())), run.length});
        }
        return CellSet{std::move(runs)};
    }
    // A run's image is straight, but for the zigzag of a hex row.
    CellRect bounds;
    for (const CellRun run : cells.runs()) {
        bounds = bounds.united(CellRect::spanning(image(run.first), image(run.last())).grown(1));
    }
    std::vector<bool> covered(bounds.area());
    for (const Cell cell : cells) {
        covered[bounds.index_of(image(cell))] = true;
    }
    return cells_where(bounds, [&](Cell cell) -> bool { return covered[bounds.index_of(cell)]; });
}

Isometry::Axial Isometry::oriented(Axial vector) const {
    return {vector.q * q_step_.q + vector.r * r_step_.q,
            vector.q * q_step_.r + vector.r * r_step_.r};
}

Isometry::Axial Isometry::placed(Axial point) const {
    const Axial turned = oriented(point);
    return {turned.q + shift_.q, turned.r + shift_.r};
}

} // namespace rangelab::edits
