#include "support/text.hpp"

#include <rangelab/importers/range_dump.hpp>

#include <rangelab/board/limits.hpp>
#include <rangelab/importers/csv.hpp>
#include <rangelab/io/expectation.hpp>
#include <rangelab/io/json_codec.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/compile.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <ostream>

namespace rangelab::importers {
namespace {

using analysis::DumpMeasure;

/// Collects a dump's cells, whichever form they came in.
class DumpCollector {
public:
    explicit DumpCollector(DumpMeasure measure) : measure_{measure} {}

    /// `figure` is none where the dump says "not reached" in words, and 0 if it has no measure.
    void add(Cell cell, std::optional<double> figure, analysis::DumpedCell dumped) {
        constexpr double unreached = 1e9; // Games print INT_MAX or FLT_MAX.
        extent_ = extent_.united({cell, 1, 1});
        ++entries_;
        if (!figure || std::abs(*figure) >= unreached) {
            return;
        }
        const Cost points =
            Cost::from_ticks(std::llround(std::max(*figure, 0.0) * Cost::ticks_per_point));
        if (measure_ == DumpMeasure::left) {
            dumped.left = points;
            note(*figure < 0 ? overspent_ : cells_, cell, dumped);
        } else if (measure_ == DumpMeasure::count) {
            add_count(cell, *figure);
        } else if (*figure >= 0) {
            dumped.cost = measure_ == DumpMeasure::cost ? std::optional{points} : std::nullopt;
            note(cells_, cell, dumped);
        }
    }

    analysis::GameDump dump() && {
        // A game that prints its whole array marks the cells that it did not reach with -1.
        if (std::int64_t{extent_.width} * extent_.height != entries_) {
            cells_.merge(overspent_);
        }
        return {.cells = analysis::CellMap<analysis::DumpedCell>{{cells_.begin(), cells_.end()}},
                .kind = measure_ == DumpMeasure::count ? analysis::DumpKind::team_threat
                                                       : analysis::DumpKind::range};
    }

private:
    using Cells = std::map<Cell, analysis::DumpedCell>;

    static void note(Cells& cells, Cell cell, const analysis::DumpedCell& dumped) {
        if (cells.try_emplace(cell, dumped).first->second != dumped) {
            throw Error{fmt::format("the cell {} is listed twice, differently", to_string(cell))};
        }
    }

    void add_count(Cell cell, double count) {
        if (count != std::floor(count)) {
            throw Error{fmt::format("a count of units is a whole number, not {}", count)};
        }
        if (count > 0) {
            note(cells_, cell, {.count = static_cast<std::uint32_t>(count)});
        }
    }

    DumpMeasure measure_;
    Cells cells_;
    Cells overspent_;
    CellRect extent_;
    std::int64_t entries_ = 0;
};

constexpr std::int32_t farthest_dumped = limits::coordinate + limits::board_side;

/// Text or a number. Anything else under that key is the game's own, and none of our business.
std::string dump_label(const io::JsonValue& root, std::string_view key) {
    using enum io::JsonKind;
    const std::optional<io::JsonValue> value = root.is(object) ? root.find(key) : std::nullopt;
    return value && (value->is(string) || value->is(number)) ? std::string{value->scalar()} : "";
}

DumpMeasure measure_in(const io::JsonValue& entry, bool is_threat) {
    using enum DumpMeasure;
    for (const DumpMeasure measure : {cost, left, count}) {
        if ((!is_threat || measure == count) && entry.is(io::JsonKind::object) &&
            entry.find(detail::spell(measure))) {
            return measure;
        }
    }
    return none;
}

void collect_json_cell(DumpCollector& collector, const io::JsonValue& entry, DumpMeasure measure) {
    const bool is_bare = measure == DumpMeasure::none && entry.is(io::JsonKind::array);
    const io::JsonValue at = is_bare ? entry : entry.at("at");
    const auto cell = at.as<Cell>();
    if (!CellRect{{}, 1, 1}.grown(farthest_dumped).contains(cell)) {
        at.fail_expecting(
            fmt::format("coordinates from {} to {}", -farthest_dumped, farthest_dumped));
    }
    std::optional<double> figure = 0;
    if (measure != DumpMeasure::none) {
        const io::JsonValue value = entry.at(detail::spell(measure));
        figure = value.is(io::JsonKind::null) ? std::nullopt : std::optional{value.number()};
    }
    analysis::DumpedCell dumped;
    if (!is_bare) {
        io::read_member(entry, "stop", dumped.may_stop);
        if (const auto number = entry.find("turn")) {
            dumped.turn.number =
                static_cast<std::int32_t>(number->integer(1, io::expectation_turn_limit.number));
        }
    }
    entry.placing_errors([&] { collector.add(cell, figure, dumped); });
}

analysis::GameDump read_dump_json(std::string_view text, std::string_view file_name) {
    const io::JsonDocument document{text, file_name};
    const io::JsonValue root = document.root();
    const std::vector<io::JsonValue> entries =
        (root.is(io::JsonKind::array) ? root : root.at("cells")).elements();
    const bool says_threat = base::lower_case(dump_label(root, "kind")) == "threat";
    DumpMeasure measure = DumpMeasure::none;
    for (auto entry = entries.begin(); entry != entries.end() && measure == DumpMeasure::none;) {
        measure = measure_in(*entry++, says_threat);
    }
    DumpCollector collector{measure};
    for (const io::JsonValue& entry : entries) {
        collect_json_cell(collector, entry, measure);
    }
    analysis::GameDump dump = std::move(collector).dump();
    dump.unit = UnitId{dump_label(root, "unit")};
    dump.team = TeamId{dump_label(root, "team")};
    if (says_threat || measure == DumpMeasure::count) {
        dump.kind =
            dump.unit.empty() ? analysis::DumpKind::team_threat : analysis::DumpKind::unit_threat;
    }
    return dump;
}

bool dump_word_is(std::string_view field, std::initializer_list<std::string_view> words) {
    return is_one_of(base::lower_case(field), words);
}

struct DumpColumns {
    std::size_t x = 0;
    std::size_t y = 1;
    DumpMeasure measure = DumpMeasure::none;
    std::size_t figure = 2;
    std::optional<std::size_t> stop{};
    std::optional<std::size_t> turn{};
};

std::optional<DumpColumns> dump_header_in(const CsvRow& row) {
    const auto column = [&](std::initializer_list<std::string_view> names) {
        std::optional<std::size_t> found;
        for (const std::string_view name : names) {
            for (std::size_t position = 0; !found && position < row.size(); ++position) {
                found =
                    dump_word_is(row[position], {name}) ? std::optional{position} : std::nullopt;
            }
        }
        return found;
    };
    const auto x = column({"x", "col", "column"});
    const auto y = column({"y", "row"});
    if (!x || !y) {
        return std::nullopt;
    }
    DumpColumns columns{.x = *x, .y = *y, .stop = column({"stop"}), .turn = column({"turn"})};
    for (const auto& [measure, figure] :
         {std::pair{DumpMeasure::cost, column({"cost", "distance", "dist"})},
          {DumpMeasure::left,
           column({"left", "points left", "points_left", "moves_left", "move_left", "remaining"})},
          {DumpMeasure::count, column({"count", "threat"})}}) {
        if (figure && columns.measure == DumpMeasure::none) {
            columns.measure = measure;
            columns.figure = *figure;
        }
    }
    return columns;
}

class DumpSheet {
public:
    explicit DumpSheet(std::string_view text) : table_{text} {}

    analysis::GameDump read() {
        const std::vector<CsvRow>& rows = table_.rows();
        auto row = std::ranges::find_if(
            rows, [](const CsvRow& each) { return dump_header_in(each).has_value(); });
        if (row != rows.end()) {
            columns_ = *dump_header_in(*row++);
        } else {
            row = begin_bare_rows();
        }
        if (row == rows.end()) {
            throw Error{"the dump lists no reached cell; for an empty range, list the start alone"};
        }
        DumpCollector collector{columns_.measure};
        for (; row != rows.end(); ++row) {
            add(collector, *row);
        }
        return std::move(collector).dump();
    }

private:
    /// Without a header the columns are x, y and perhaps cost, and only titles may stand above
    /// them.
    std::vector<CsvRow>::const_iterator begin_bare_rows() {
        const std::vector<CsvRow>& rows = table_.rows();
        const auto first =
            std::ranges::find_if(rows, [](const CsvRow& row) { return row.size() > 1; });
        if (first == rows.end() || first->size() > 3 || !table_.number(*first, 0)) {
            throw Error{(first == rows.end() ? "" : first->place(0) + ": ") +
                        "expected three columns of x, y and cost, two of x and y, or a header that "
                        "names them"};
        }
        if (std::any_of(first, rows.end(), [](const CsvRow& row) { return row.size() > 2; })) {
            columns_.measure = DumpMeasure::cost;
        }
        return first;
    }

    std::int32_t whole(const CsvRow& row, std::size_t column, std::int32_t least,
                       std::int32_t most) const {
        const std::optional<double> number = table_.number(row, column);
        if (!number || *number != std::floor(*number) || *number < least || *number > most) {
            fail(row, column, fmt::format("a whole number from {} to {}", least, most));
        }
        return static_cast<std::int32_t>(*number);
    }

    bool flag(const CsvRow& row, std::size_t column) const {
        if (!dump_word_is(row[column], {"true", "yes", "1", "false", "no", "0"})) {
            fail(row, column, "true or false");
        }
        return dump_word_is(row[column], {"true", "yes", "1"});
    }

    std::optional<double> figure(const CsvRow& row) const {
        if (columns_.measure == DumpMeasure::none) {
            return 0;
        }
        const std::optional<double> number = table_.number(row, columns_.figure);
        if (!number && !means_blocked(row[columns_.figure])) {
            fail(row, columns_.figure,
                 columns_.measure == DumpMeasure::cost ? "a cost" : "a number");
        }
        return number;
    }

    void add(DumpCollector& collector, const CsvRow& row) const {
        const Cell cell{whole(row, columns_.x, -farthest_dumped, farthest_dumped),
                        whole(row, columns_.y, -farthest_dumped, farthest_dumped)};
        const std::optional<double> number = figure(row);
        const auto may_stop = columns_.stop && !row[*columns_.stop].empty()
                                  ? std::optional{flag(row, *columns_.stop)}
                                  : std::nullopt;
        const Turn turn{
            columns_.turn ? whole(row, *columns_.turn, 1, io::expectation_turn_limit.number) : 1};
        try {
            collector.add(cell, number, {.may_stop = may_stop, .turn = turn});
        } catch (const Error& error) {
            throw Error{fmt::format("{}: {}", row.place(columns_.x), error.what())};
        }
    }

    [[noreturn]] static void fail(const CsvRow& row, std::size_t column, std::string_view wanted) {
        throw Error{fmt::format("{}: expected {}, found {}", row.place(column), wanted,
                                detail::in_quotes(row[column]))};
    }

    CsvTable table_;
    DumpColumns columns_;
};

analysis::GameDump read_dump_csv(std::string_view text, std::string_view file_name) {
    refuse_merge_conflict(text, os::path_from_utf8(file_name));
    try {
        return DumpSheet{text}.read();
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", file_name, error.what())};
    }
}

} // namespace

analysis::GameDump read_range_dump(std::string_view text, std::string_view file_name) {
    const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    const bool is_json =
        file_name.ends_with(".json") ||
        (first != std::string_view::npos && (text[first] == '{' || text[first] == '['));
    return is_json ? read_dump_json(text, file_name) : read_dump_csv(text, file_name);
}

analysis::GameDump open_range_dump(const std::filesystem::path& file) {
    return read_range_dump(os::read_file(file, largest_range_dump), os::to_utf8(file));
}

void write_range_json(std::ostream& out, const RangeField& field) {
    constexpr std::size_t block_size = std::size_t{1} << 16U;
    fmt::memory_buffer block;
    const fmt::appender end{block};
    std::string_view separator = "{\"cells\": [";
    field.for_each([&](Cell cell, const Reach& reach) {
        fmt::format_to(end, FMT_COMPILE("{}\n  {{\"at\": [{}, {}], \"cost\": {}, \"from\": "),
                       std::exchange(separator, ","), cell.x, cell.y, to_string(reach.cost));
        if (const std::optional<Cell> from = field.predecessor(cell)) {
            fmt::format_to(end, FMT_COMPILE("[{}, {}]"), from->x, from->y);
        } else {
            block.append(std::string_view{"null"});
        }
        fmt::format_to(end, FMT_COMPILE(", \"stop\": {}, \"turn\": {}{}}}"), reach.may_stop,
                       reach.turn.number, reach.ended ? ", \"ended\": true" : "");
        if (block.size() >= block_size) {
            out << std::string_view{block.data(), block.size()};
            block.clear();
        }
    });
    out << std::string_view{block.data(), block.size()} << "\n]}\n";
}

} // namespace rangelab::importers
