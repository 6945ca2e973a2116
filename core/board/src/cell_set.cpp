#include <rangelab/board/cell_set.hpp>

#include <algorithm>
#include <iterator>

namespace rangelab {
namespace {

bool starts_before(CellRun a, CellRun b) {
    return a.first < b.first;
}

std::vector<CellRun> runs_of_cells(std::span<const Cell> cells) {
    std::vector<CellRun> runs;
    for (const Cell cell : cells) {
        append_cell(runs, cell);
    }
    return runs;
}

} // namespace

CellSet::CellSet(CellRect rect) {
    if (!rect.empty()) {
        for (Cell first = rect.origin; first.y <= rect.last().y; ++first.y) {
            runs_.push_back({first, rect.width});
        }
        size_ = rect.area();
        bounds_ = rect;
    }
}

CellSet::CellSet(std::vector<CellRun> runs) {
    std::erase_if(runs, [](CellRun run) { return run.length <= 0; });
    if (!std::is_sorted(runs.begin(), runs.end(), starts_before)) {
        std::sort(runs.begin(), runs.end(), starts_before);
    }
    for (const CellRun run : runs) {
        if (runs_.empty() || Cell{run.first.x - 1, run.first.y} > runs_.back().last()) {
            runs_.push_back(run);
        } else {
            CellRun& joined = runs_.back();
            joined.length = std::max(joined.length, run.last().x - joined.first.x + 1);
        }
    }
    for (const CellRun run : runs_) {
        size_ += static_cast<std::size_t>(run.length);
        bounds_ = bounds_.united(run.rect());
    }
}

CellSet::CellSet(std::span<const Cell> cells) : CellSet{runs_of_cells(cells)} {}

bool CellSet::contains(Cell cell) const {
    const auto run = std::partition_point(runs_.begin(), runs_.end(),
                                          [&](CellRun each) { return each.last() < cell; });
    return run != runs_.end() && run->first <= cell;
}

std::span<const CellRun> CellSet::runs_in_rows_of(CellRect rect) const {
    const auto first = std::partition_point(
        runs_.begin(), runs_.end(), [&](CellRun run) { return run.first.y < rect.origin.y; });
    return {first, std::partition_point(first, runs_.end(),
                                        [&](CellRun run) { return run.first.y <= rect.last().y; })};
}

CellSet CellSet::united(const CellSet& other) const {
    std::vector<CellRun> runs;
    std::merge(runs_.begin(), runs_.end(), other.runs_.begin(), other.runs_.end(),
               std::back_inserter(runs), starts_before);
    return CellSet{std::move(runs)};
}

CellSet CellSet::without(const CellSet& other) const {
    std::vector<CellRun> kept;
    auto hole = other.runs_.begin();
    for (const CellRun run : runs_) {
        Cell rest = run.first;
        for (; hole != other.runs_.end() && hole->first <= run.last(); ++hole) {
            if (hole->last() < rest) {
                continue;
            }
            kept.push_back({rest, hole->first.x - rest.x});
            rest.x = hole->last().x + 1;
            if (rest > run.last()) {
                break; // This hole may reach into the next run too.
            }
        }
        kept.push_back({rest, run.last().x - rest.x + 1});
    }
    return CellSet{std::move(kept)};
}

CellSet CellSet::intersection(const CellSet& other) const {
    return without(without(other));
}

CellSet CellSet::within(CellRect rect) const {
    std::vector<CellRun> kept;
    for (const CellRun run : runs_in_rows_of(rect)) {
        const CellRect part = run.rect().intersection(rect);
        kept.push_back({part.origin, part.width});
    }
    return CellSet{std::move(kept)};
}

} // namespace rangelab
