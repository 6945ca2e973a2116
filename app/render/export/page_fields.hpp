#pragma once

#include "render/view.hpp"

#include <rangelab/base/task.hpp>
#include <rangelab/io/json_writer.hpp>
#include <rangelab/movement/range_solver.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <map>

/// The answers that the page looks up, since it knows no rules. page.js reads them.
///
/// A cell is its row-by-row position on the board and a cost is in ticks. Numbers are stored as
/// differences, which compress to a byte or less.
namespace rangelab::render {

/// Holds each distinct value once, to be named by its position.
class JsonPool {
public:
    std::size_t add(io::Json value);
    io::Json list() const { return io::json_list(values_); }

private:
    std::vector<io::Json> values_;
    std::map<std::string, std::size_t> positions_;
};

/// A small number for each cell; 0 is nothing.
using CellCodes = std::vector<std::int64_t>;

/// For each cell that differs: how far it is past the one before, and its new code.
io::Json code_changes(const CellCodes& before, const CellCodes& after);

/// The moves that the page's slider stops at, ascending. The last is unlimited.
std::vector<Cost> slider_moves(Cost move);

/// What the mover reaches and strikes at each of the slider's moves, how that differs from
/// `before`, and why each other cell is out of reach.
base::Task<io::Json> mover_fields(Mover mover, Turn last_turn, RangeField before, JsonPool& pool,
                                  std::stop_token cancel);

/// Only the range as it is, in the same form.
io::Json fixed_fields(const RangeField& range, CellRect board, Cost move);

} // namespace rangelab::render
