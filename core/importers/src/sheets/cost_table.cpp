#include <rangelab/importers/spreadsheets.hpp>

#include "sheets/profile_rows.hpp"
#include "support/text.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/importers/csv.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/io/symbols.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <utility>

namespace rangelab::importers {
namespace {

constexpr std::string_view own_cost_heading = "base cost";

/// Finds entries by id: exactly, or else whatever the letter case and the spacing.
template <class Entry> class NameIndex {
public:
    explicit NameIndex(const std::vector<Entry>& table) {
        for (std::size_t i = 0; i < table.size(); ++i) {
            add(table[i].id.text(), i);
        }
    }
    void add(const std::string& name, std::size_t position) {
        exact_.emplace(base::trimmed(shown_name(name)), position);
        if (!squeezed(name).empty()) {
            loose_.emplace(squeezed(name), position);
        }
    }
    std::optional<std::size_t> find(std::string_view name) const {
        if (const auto found = exact_.find(name); found != exact_.end()) {
            return found->second;
        }
        const auto found = loose_.find(squeezed(name));
        return found == loose_.end() ? std::nullopt : std::optional{found->second};
    }

private:
    std::map<std::string, std::size_t, std::less<>> exact_;
    std::map<std::string, std::size_t> loose_;
};

bool is_own_cost_heading(std::string_view name) {
    return is_one_of(squeezed(name), {"basecost", "cost", "base", "movecost", "movementcost"});
}

/// One cell of the table, under the names at the ends of its row and its column.
struct TableEntry {
    std::string_view side;
    std::string_view top;
    const CsvRow* row;
    std::size_t column;
};

/// Costs by terrain, by profile; under no profile, the terrains' own.
using Columns = std::map<std::optional<std::size_t>, std::map<std::size_t, Cost>>;

/// Gives a scenario the costs of a table that may have been exported from it and then edited.
class CostSetter {
public:
    CostSetter(const Scenario& before, const Columns& columns, Scenario scenario)
        : before_{&before}, columns_{&columns}, scenario_{std::move(scenario)} {}

    /// A cell that still shows what the profile paid before was not edited, so the profile goes on
    /// inheriting. That holds for every terrain but those in `literal`.
    Scenario run(const std::set<std::size_t>& literal) {
        for (const auto& [terrain, cost] : column(std::nullopt)) {
            changed +=
                std::exchange(scenario_.board.terrains[terrain].cost, cost) != cost ? 1U : 0U;
        }
        // Parents first, since what they pay is what their children would otherwise pay.
        std::multimap<std::size_t, std::size_t> by_depth;
        for (std::size_t i = 0; i < scenario_.profiles.size(); ++i) {
            by_depth.emplace(detail::lineage_of(scenario_, scenario_.profiles[i]).size(), i);
        }
        for (const auto& [depth, position] : by_depth) {
            set_profile(position, literal);
        }
        return std::move(scenario_);
    }

    std::size_t changed = 0;
    std::set<std::size_t> updated; ///< Terrains with a cell edited to what it inherits now.
    std::map<std::size_t, std::vector<std::string>> followers; ///< Profiles, by terrain.

private:
    std::map<std::size_t, Cost> column(std::optional<std::size_t> profile) const {
        return columns_->contains(profile) ? columns_->at(profile) : std::map<std::size_t, Cost>{};
    }

    void set_profile(std::size_t position, const std::set<std::size_t>& literal) {
        Profile& profile = scenario_.profiles[position];
        const detail::Lineage lineage = detail::lineage_of(scenario_, profile);
        const bool is_known = position < before_->profiles.size();
        const detail::Lineage old_lineage =
            is_known ? detail::lineage_of(*before_, before_->profiles[position]) : lineage;
        for (const auto& [index, cost] : column(position)) {
            const Terrain& terrain = scenario_.board.terrains[index];
            const bool was_edited =
                !is_known || index >= before_->board.terrains.size() ||
                detail::cost_source(old_lineage, before_->board.terrains[index]).cost != cost;
            if (detail::cost_source(lineage, terrain).cost == cost) {
                if (was_edited) {
                    updated.insert(index);
                }
            } else if (was_edited || literal.contains(index)) {
                profile.costs[terrain.id] = cost;
                ++changed;
            } else {
                followers[index].push_back(profile.id.text());
            }
        }
    }

    const Scenario* before_;
    const Columns* columns_;
    Scenario scenario_;
};

class CostTableReader {
public:
    CostTableReader(Scenario scenario, std::string_view text)
        : table_{text}, result_{std::move(scenario)}, terrains_{result_.scenario.board.terrains},
          profiles_{result_.scenario.profiles} {}

    CostTableResult run() {
        std::vector<TableEntry> entries = read_entries();
        if (is_transposed(entries)) {
            for (TableEntry& entry : entries) {
                std::swap(entry.side, entry.top);
            }
        }
        const Scenario before = result_.scenario;
        const ProfileRows profile_rows = take_profile_rows(entries);
        apply(entries, before);
        profile_rows.apply(before, result_.scenario, result_.notes);
        if (const std::optional<Problem> problem = find_error(result_.scenario)) {
            throw Error{fmt::format("{}: {}", problem->place, problem->cause)};
        }
        if (result_.scenario.board.terrains.size() > before.board.terrains.size()) {
            io::assign_symbols(result_.scenario.board.terrains);
        }
        note("added the terrains ", new_terrains_);
        note("added the profiles ", new_profiles_);
        note("passed over for holding no costs: ", passed_over_);
        return std::move(result_);
    }

private:
    void note(const std::string& start, const std::vector<std::string>& names) {
        if (!names.empty()) {
            result_.notes.push_back(start + listed(names));
        }
    }

    bool has_costs(const CsvRow& row) const {
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (table_.cost(row, column) && row[column] != "#") {
                return true;
            }
        }
        return false;
    }

    /// The heading row is the last one with no costs above a row that has some; titles come before.
    std::size_t find_heading() const {
        const std::vector<CsvRow>& rows = table_.rows();
        std::optional<std::size_t> heading;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            if (rows[i].size() > 1 && (names_known(rows[i]) || !has_costs(rows[i]))) {
                heading = i;
                if (names_known(rows[i])) {
                    return i;
                }
            } else if (heading && rows[i].size() > 1) {
                return *heading;
            }
        }
        throw Error{"no cost table found: expected a row of profile names, and under it rows that "
                    "each have a terrain's name and its costs"};
    }

    bool names_known(const CsvRow& row) const {
        for (std::size_t column = 1; column < row.size(); ++column) {
            if (is_own_cost_heading(row[column]) ||
                (profiles_.find(row[column]) && !terrains_.find(row[0]))) {
                return true;
            }
        }
        return false;
    }

    /// The column with the most names that the map knows, or failing that, with the most words.
    std::size_t find_names(const CsvRow& heading, std::span<const CsvRow> rows,
                           std::size_t width) const {
        std::vector<std::tuple<bool, std::size_t, bool>> ranks(width);
        for (const CsvRow& row : rows) {
            for (std::size_t column = 0; column < row.size() && row.size() > 1; ++column) {
                auto& [is_headed, known, has_words] = ranks[column];
                is_headed = is_one_of(squeezed(heading[column]), {"terrain", "profile"});
                known += terrains_.find(row[column]) || profiles_.find(row[column]) ? 1U : 0U;
                has_words |= !row[column].empty() && !table_.number(row, column);
            }
        }
        const auto best = static_cast<std::size_t>(std::ranges::max_element(ranks) - ranks.begin());
        const auto holds_cost = [&](const CsvRow& row) {
            return table_.cost(row, best).has_value();
        };
        if ((is_own_cost_heading(heading[best]) || profiles_.find(heading[best])) &&
            std::get<1>(ranks[best]) == 0 && std::ranges::any_of(rows, holds_cost)) {
            throw Error{fmt::format("{}: these are costs, and no column names the terrains",
                                    heading.place(best))};
        }
        return best;
    }

    std::vector<TableEntry> read_entries() {
        const std::size_t heading_position = find_heading();
        const CsvRow& heading = table_.rows()[heading_position];
        const std::span rows = std::span{table_.rows()}.subspan(heading_position + 1);
        std::size_t width = heading.size();
        for (const CsvRow& row : rows) {
            width = std::max(width, row.size());
        }
        const std::size_t names = find_names(heading, rows, width);

        std::vector<TableEntry> entries;
        for (std::size_t column = 0; column < width; ++column) {
            const bool numbers_rows =
                column < names && is_one_of(squeezed(heading[column]), {"", "id", "no", "index"});
            if (column == names || numbers_rows) {
                continue;
            }
            const bool may_hold_ranges = profile_row_named(heading[column]) == ProfileRow::attack;
            if (std::ranges::any_of(rows, [&](const CsvRow& row) {
                    return (may_hold_ranges && profiles_.find(row[names])) ||
                           table_.cost(row, column) ||
                           (profile_row_named(row[names]) && profiles_.find(heading[column]));
                })) {
                read_column(heading, rows, names, column, entries);
            } else if (!heading[column].empty()) {
                passed_over_.emplace_back(heading[column]);
            }
        }
        if (entries.empty()) {
            throw Error{
                fmt::format("there are no costs under the headings in row {}", heading.number())};
        }
        return entries;
    }

    void read_column(const CsvRow& heading, std::span<const CsvRow> rows, std::size_t names,
                     std::size_t column, std::vector<TableEntry>& entries) const {
        for (const CsvRow& row : rows) {
            if (row[column].empty() || row[column] == heading[column]) {
                continue;
            }
            if (!profile_row_named(row[names]) && !profile_row_named(heading[column])) {
                cost_at(row, column);
            }
            if (row[names].empty() || heading[column].empty()) {
                throw Error{fmt::format("{}: this cost has no name {}", row.place(column),
                                        row[names].empty()
                                            ? "beside it"
                                            : "above it; if a decimal comma has split a number, "
                                              "write it with a point")};
            }
            entries.push_back({row[names], heading[column], &row, column});
        }
    }

    Cost cost_at(const CsvRow& row, std::size_t column) const {
        const std::optional<Cost> cost = table_.cost(row, column);
        if (!cost || *cost == Cost{}) {
            throw Error{fmt::format("{}: {} is not a cost; write a number above 0, or \"blocked\"",
                                    row.place(column), detail::in_quotes(row[column]))};
        }
        return *cost;
    }

    /// Release 1 gave every terrain a base cost, so none of its tables has such a row.
    ProfileRows take_profile_rows(std::vector<TableEntry>& entries) {
        std::set<std::string_view> terrains;
        for (const TableEntry& entry : entries) {
            if (is_own_cost_heading(entry.top) && !profiles_.find(entry.top)) {
                terrains.insert(entry.side);
            }
        }
        const auto is_of_terrain = [&](const TableEntry& entry) {
            return !profile_row_named(entry.side) || terrains_.find(entry.side) ||
                   terrains.contains(entry.side) || entry.top == own_cost_heading;
        };
        ProfileRows rows;
        const auto others = std::ranges::stable_partition(entries, is_of_terrain);
        for (const TableEntry& entry : others) {
            rows.read(*profile_row_named(entry.side), *profile_named(entry.top), table_, *entry.row,
                      entry.column);
        }
        entries.erase(others.begin(), others.end());
        return rows;
    }

    bool is_transposed(const std::vector<TableEntry>& entries) const {
        std::ptrdiff_t balance = 0;
        const auto leaning = [&](std::string_view name) {
            return (profiles_.find(name) ? 1 : 0) - (terrains_.find(name) ? 1 : 0);
        };
        for (const TableEntry& entry : entries) {
            balance += leaning(entry.side) - leaning(entry.top);
        }
        return balance > 0;
    }

    std::size_t terrain_named(std::string_view name) {
        std::vector<Terrain>& terrains = result_.scenario.board.terrains;
        if (!terrains_.find(name)) {
            require_room(terrains.size(), limits::terrains, "terrains");
            terrains_.add(new_terrains_.emplace_back(name), terrains.size());
            terrains.push_back({.id = TerrainId{std::string{name}}});
        }
        return *terrains_.find(name);
    }

    /// Nothing for the terrain's own cost.
    std::optional<std::size_t> profile_named(std::string_view name) {
        std::vector<Profile>& profiles = result_.scenario.profiles;
        if (name == own_cost_heading || (!profiles_.find(name) && is_own_cost_heading(name))) {
            return std::nullopt;
        }
        if (!profiles_.find(name)) {
            require_room(profiles.size(), limits::profiles, "profiles");
            profiles_.add(new_profiles_.emplace_back(name), profiles.size());
            profiles.push_back({.id = ProfileId{std::string{name}}});
        }
        return profiles_.find(name);
    }

    static void require_room(std::size_t count, std::size_t limit, std::string_view things) {
        if (count >= limit) {
            throw Error{fmt::format("the map would have more than {} {}", limit, things)};
        }
    }

    void apply(const std::vector<TableEntry>& entries, const Scenario& before) {
        Scenario& scenario = result_.scenario;
        Columns columns;
        for (const TableEntry& entry : entries) {
            std::map<std::size_t, Cost>& column = columns[profile_named(entry.top)];
            const Cost cost = cost_at(*entry.row, entry.column);
            if (column.emplace(terrain_named(entry.side), cost).first->second != cost) {
                throw Error{fmt::format(
                    "{}: {} already has another cost for {}", entry.row->place(entry.column),
                    detail::in_quotes(entry.side), detail::in_quotes(entry.top))};
            }
        }
        // Where some cell has been brought up to date, the others in its row are meant as they are.
        CostSetter trial{before, columns, scenario};
        trial.run({});
        CostSetter setter{before, columns, scenario};
        scenario = setter.run(trial.updated);
        result_.changed = setter.changed;
        for (const auto& [terrain, profiles] : setter.followers) {
            note(
                fmt::format("these profiles inherit the new cost of {}, since their own cells were "
                            "not edited: ",
                            detail::in_quotes(scenario.board.terrains[terrain].id.text())),
                profiles);
        }
    }

    CsvTable table_;
    CostTableResult result_;
    NameIndex<Terrain> terrains_;
    NameIndex<Profile> profiles_;
    std::vector<std::string> new_terrains_;
    std::vector<std::string> new_profiles_;
    std::vector<std::string> passed_over_;
};

} // namespace

std::string write_cost_table(const Scenario& scenario, Separator separator, TableRows rows) {
    const auto between = static_cast<char>(separator);
    std::string text = fmt::format("terrain{}{}", between, own_cost_heading);
    std::vector<std::vector<Cost>> columns;
    for (const Profile& profile : scenario.profiles) {
        text += between + csv_field(profile.id.text());
        columns.push_back(detail::resolve_profile(scenario, profile).terrain_costs);
    }
    text += '\n';
    for (std::size_t i = 0; i < scenario.board.terrains.size(); ++i) {
        const Terrain& terrain = scenario.board.terrains[i];
        text += csv_field(terrain.id.text()) + between + to_string(terrain.cost);
        for (const std::vector<Cost>& column : columns) {
            text += between + to_string(column[i]);
        }
        text += '\n';
    }
    return rows == TableRows::costs ? text : text + write_profile_rows(scenario, between);
}

CostTableResult read_cost_table(Scenario scenario, std::string_view text) {
    return CostTableReader{std::move(scenario), text}.run();
}

CostTableResult import_cost_table(Scenario scenario, const std::filesystem::path& file) {
    const std::string text = os::read_file(file, io::largest_file);
    refuse_merge_conflict(text, file);
    try {
        return read_cost_table(std::move(scenario), text);
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", os::to_utf8(file), error.what())};
    }
}

} // namespace rangelab::importers
