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

/// Collects a dump's cells, whichever form they came in.
class DumpCollector {
public:
    void add(Cell cell, std::optional<double> cost, std::optional<bool> may_stop, Turn turn) {
        constexpr double unreached = 1e9; // Games print INT_MAX or FLT_MAX.
        if (!cost || *cost < 0 || *cost >= unreached) {
            return;
        }
        const analysis::DumpedCell dumped{
            Cost::from_ticks(std::llround(*cost * Cost::ticks_per_point)), may_stop, turn};
        if (cells_.try_emplace(cell, dumped).first->second != dumped) {
            throw Error{fmt::format("the cell {} is listed twice, differently", to_string(cell))};
        }
    }

    analysis::GameDump dump() const { return analysis::GameDump{{cells_.begin(), cells_.end()}}; }

private:
    std::map<Cell, analysis::DumpedCell> cells_;
};

analysis::GameDump read_dump_json(std::string_view text, std::string_view file_name) {
    using io::JsonKind;
    const io::JsonDocument document{text, file_name};
    const io::JsonValue root = document.root();
    DumpCollector collector;
    for (const auto& entry : (root.is(JsonKind::array) ? root : root.at("cells")).elements()) {
        const auto cell = entry.at("at").as<Cell>();
        const io::JsonValue cost = entry.at("cost");
        std::optional<double> points;
        if (!cost.is(JsonKind::null)) {
            points = cost.number();
        }
        std::optional<bool> may_stop;
        io::read_member(entry, "stop", may_stop);
        Turn turn;
        if (const auto number = entry.find("turn")) {
            turn.number =
                static_cast<std::int32_t>(number->integer(1, io::expectation_turn_limit.number));
        }
        entry.placing_errors([&] { collector.add(cell, points, may_stop, turn); });
    }
    return collector.dump();
}

bool dump_word_is(std::string_view field, std::initializer_list<std::string_view> words) {
    return is_one_of(base::lower_case(field), words);
}

struct DumpColumns {
    std::size_t x = 0;
    std::size_t y = 1;
    std::size_t cost = 2;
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
    const auto cost = column({"cost", "distance", "dist"});
    if (!x || !y || !cost) {
        return std::nullopt;
    }
    return DumpColumns{*x, *y, *cost, column({"stop"}), column({"turn"})};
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
            row = first_bare_row();
        }
        for (; row != rows.end(); ++row) {
            add(*row);
        }
        return collector_.dump();
    }

private:
    /// Without a header the columns are x, y and cost, and only titles may stand above them.
    std::vector<CsvRow>::const_iterator first_bare_row() const {
        const std::vector<CsvRow>& rows = table_.rows();
        const auto first =
            std::ranges::find_if(rows, [](const CsvRow& row) { return row.size() > 1; });
        if (first == rows.end() || first->size() != 3 || !table_.number(*first, 0)) {
            throw Error{(first == rows.end() ? "" : first->place(0) + ": ") +
                        "expected three columns of x, y and cost, or a header that names them"};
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

    void add(const CsvRow& row) {
        constexpr std::int32_t far = limits::coordinate + limits::board_side;
        const Cell cell{whole(row, columns_.x, -far, far), whole(row, columns_.y, -far, far)};
        const std::optional<double> cost = table_.number(row, columns_.cost);
        if (!cost && !table_.cost(row, columns_.cost)) {
            fail(row, columns_.cost, "a cost");
        }
        const auto may_stop = columns_.stop && !row[*columns_.stop].empty()
                                  ? std::optional{flag(row, *columns_.stop)}
                                  : std::nullopt;
        const Turn turn{
            columns_.turn ? whole(row, *columns_.turn, 1, io::expectation_turn_limit.number) : 1};
        try {
            collector_.add(cell, cost, may_stop, turn);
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
    DumpCollector collector_;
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
    analysis::GameDump dump =
        is_json ? read_dump_json(text, file_name) : read_dump_csv(text, file_name);
    if (dump.empty()) {
        throw Error{fmt::format("{}: the dump lists no reached cell", file_name)};
    }
    return dump;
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
