#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/detail/unknown_name.hpp>
#include <rangelab/board/limits.hpp>

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace rangelab {
namespace {

using detail::in_quotes;

/// Runs every check and remembers the first failure. A valid scenario is checked on each edit, so
/// places and causes are only put into words when something is wrong.
class Validator {
public:
    explicit Validator(const Scenario& scenario) : scenario_{scenario} {}

    std::optional<Problem> run() {
        const Board& board = scenario_.board;
        const Occupancy& occupancy = scenario_.occupancy;
        if (board.bounds().empty()) {
            return Problem{"rows", "a board needs at least one cell"};
        }
        if (scenario_.profiles.empty()) {
            return Problem{"profiles", "a scenario needs at least one profile"};
        }
        terrain_ids_ = check_ids("terrains", board.terrains, limits::terrains);
        edge_type_ids_ = check_ids("edge_types", board.edge_types, limits::edge_types);
        profile_ids_ = check_ids("profiles", scenario_.profiles, limits::profiles);
        check_ids("units", occupancy.units, limits::units);
        check_ids("teams", occupancy.teams, limits::units);

        check_table("terrains", board.terrains, limits::terrains);
        check_table("edge_types", board.edge_types, limits::edge_types);
        check_table("profiles", scenario_.profiles, limits::profiles);
        check_table("units", occupancy.units, limits::units);
        check_table("objects", occupancy.objects, limits::objects);
        check_table("edges", board.edges, limits::edges);
        check_table("links", board.links, limits::links);
        check_table("alliances", occupancy.alliances, limits::units);
        table_ = {};
        check_list("transitions", scenario_.transitions, limits::transitions);
        check_rules(detail::differences(scenario_.rules));
        return problem_;
    }

private:
    using Names = std::unordered_set<std::string_view>;

    /// `key` within the entry being checked; `name` within that, if it is a table of its own.
    struct Key {
        std::string_view key;
        std::string_view name{};
    };

    void fail(Key where, std::string cause) {
        if (problem_) {
            return;
        }
        std::string place{table_};
        if (!table_.empty()) {
            place += '[' + std::to_string(entry_) + ']';
        }
        const std::string item =
            list_.empty() ? "" : std::string{list_} + '[' + std::to_string(item_) + ']';
        for (const std::string_view part : {std::string_view{item}, where.key, where.name}) {
            place.append(place.empty() || part.empty() ? "" : ".").append(part);
        }
        problem_ = Problem{std::move(place), std::move(cause)};
    }

    template <class Entry, class Check>
    void for_each_entry(std::string_view name, const std::vector<Entry>& table, std::size_t limit,
                        Check check_entry) {
        table_ = {};
        check_count(name, table.size(), limit);
        table_ = name;
        for (entry_ = 0; entry_ < table.size() && !problem_; ++entry_) {
            check_entry(table[entry_]);
        }
    }

    template <class Entry>
    void check_table(std::string_view name, const std::vector<Entry>& table, std::size_t limit) {
        for_each_entry(name, table, limit, [this](const Entry& entry) { check(entry); });
    }

    /// A list within the entry being checked.
    template <class Item>
    void check_list(std::string_view name, const std::vector<Item>& list, std::size_t limit) {
        check_count(name, list.size(), limit);
        list_ = name;
        for (item_ = 0; item_ < list.size() && !problem_; ++item_) {
            check(list[item_]);
        }
        list_ = {};
    }
    template <class Item>
    void check_list(std::string_view name, const std::optional<std::vector<Item>>& list,
                    std::size_t limit) {
        if (list) {
            check_list(name, *list, limit);
        }
    }

    void check_count(std::string_view name, std::size_t count, std::size_t limit) {
        if (count > limit) {
            fail({name}, "there are " + std::to_string(count) + ", and the limit is " +
                             std::to_string(limit));
        }
    }

    template <class Entry>
    Names check_ids(std::string_view name, const std::vector<Entry>& table, std::size_t limit) {
        Names ids(table.size());
        for_each_entry(name, table, limit, [&](const Entry& entry) {
            if (entry.id.empty()) {
                fail({"id"}, "an id cannot be empty");
            } else if (!ids.insert(entry.id.text()).second) {
                fail({"id"}, "duplicate id " + in_quotes(entry.id.text()));
            }
        });
        return ids;
    }

    void check_known(Key where, const char* kind, const Names& known, const std::string& id) {
        if (problem_ || known.contains(id)) {
            return;
        }
        std::vector<std::string_view> names{known.begin(), known.end()};
        std::ranges::sort(names);
        fail(where, detail::unknown_name(kind, id, names));
    }

    bool check_on_board(Key where, Cell cell) {
        const CellRect bounds = scenario_.board.bounds();
        if (!bounds.contains(cell)) {
            fail(where, to_string(cell) + " is off the board, which runs from " +
                            to_string(bounds.origin) + " to " + to_string(bounds.last()));
        }
        return bounds.contains(cell);
    }

    void check_price(Key where, Cost cost) {
        if (cost < Cost{}) {
            fail(where, "a cost cannot be negative");
        } else if (cost.is_finite() && cost > limits::cost) {
            fail(where, "a cost is at most " + to_string(limits::cost));
        }
    }

    /// Free steps would let a route circle at no cost, and leave it without a cheapest form.
    void check_entry_price(Key where, Cost cost) {
        check_price(where, cost);
        if (cost == Cost{}) {
            fail(where, "the cost of entering a cell must be above 0");
        }
    }

    void check_points(Key where, Cost points) {
        check_price(where, points);
        if (!points.is_finite()) {
            fail(where, "expected a number of points, found \"blocked\"");
        }
    }

    void check_range(Key where, AttackRange range) {
        if (range.min < 0 || range.min > range.max || range.max > limits::attack_distance) {
            fail(where, "expected [min, max] with 0 <= min <= max <= " +
                            std::to_string(limits::attack_distance));
        }
    }

    /// What a profile and a unit can both state.
    template <class ProfileOrUnit> void check_abilities(const ProfileOrUnit& entry) {
        check_points({"move"}, entry.move.value_or(Cost{}));
        check_range({"attack"}, entry.attack.value_or(AttackRange{}));
        check_list("attacks", entry.attacks, limits::attacks);
        check_list("tags", entry.tags, limits::unit_tags);
        if (const std::int32_t size = entry.size.value_or(1);
            size < 1 || size > limits::unit_size) {
            fail({"size"}, "a size is from 1 to " + std::to_string(limits::unit_size));
        }
    }

    void check(const UnitTag& tag) {
        if (tag.empty()) {
            fail({""}, "a tag cannot be empty");
        }
    }

    void check(const Attack& attack) {
        check_range({"range"}, attack.range);
        check_price({"needs"}, attack.needs);
    }

    void check(const Meeting& meeting) { check_price({"cost"}, meeting.cost.value_or(Cost{})); }

    void check(const Transition& transition) {
        check_entry_price({"cost"}, transition.cost.value_or(Cost::blocked()));
    }

    void check_rules(const RuleOverrides& overrides) {
        const Rules rules = overridden({}, overrides);
        detail::for_each_rule([&]<class T>(std::string_view key, T Rules::* rule, auto) {
            if constexpr (std::is_same_v<T, Cost>) {
                check_price({"rules", key}, rules.*rule);
            } else if constexpr (std::is_same_v<T, LevelLimit>) {
                if ((rules.*rule).levels < 0) {
                    fail({"rules", key}, "a number of levels cannot be negative");
                }
            }
        });
        check_entry_price({"rules", "void"}, rules.void_cost);
        const Cost factor = rules.diagonal.factor();
        if (factor < Cost::points(1) || factor > Cost::points(2)) {
            fail({"rules", "diagonal"}, "the factor must be from 1 to 2");
        }
    }

    void check(const Terrain& terrain) { check_entry_price({"cost"}, terrain.cost); }

    void check(const EdgeType& type) { check_price({"cost"}, type.cost); }

    void check(const Profile& profile) {
        if (profile.extends) {
            check_known({"extends"}, "profile", profile_ids_, profile.extends->text());
            check_acyclic(profile);
        }
        check_abilities(profile);
        check_list("meets", profile.meets, limits::meets);
        check_list("transitions", profile.transitions, limits::transitions);
        const detail::Lineage lineage = detail::lineage_of(scenario_, profile);
        sizes_[profile.id.text()] = detail::inherited(lineage, &Profile::size).value.value_or(1);
        for (const auto& [terrain, cost] : profile.costs) {
            check_known({"costs"}, "terrain", terrain_ids_, terrain.text());
            check_entry_price({"costs", terrain.text()}, cost);
        }
        for (const auto& [tag, cost] : profile.tag_costs) {
            check_entry_price({"tag_costs", tag.text()}, cost);
        }
        for (const auto& [type, cost] : profile.edge_costs) {
            check_known({"edge_costs"}, "edge type", edge_type_ids_, type.text());
            check_price({"edge_costs", type.text()}, cost);
        }
        for (const TerrainId& terrain : profile.no_stop.value_or(std::vector<TerrainId>{})) {
            check_known({"no_stop"}, "terrain", terrain_ids_, terrain.text());
        }
        check_rules(profile.rules);
    }

    void check_acyclic(const Profile& profile) {
        const detail::Lineage lineage = detail::lineage_of(scenario_, profile);
        if (lineage.back()->extends != profile.id) {
            return;
        }
        std::string cycle;
        for (const Profile* member : lineage) {
            cycle += in_quotes(member->id.text()) + " extends ";
        }
        fail({"extends"}, "a cycle: " + cycle + in_quotes(profile.id.text()));
    }

    void check(const Unit& unit) {
        check_on_board({"at"}, unit.at);
        if (unit.team.empty()) {
            fail({"team"}, "a team's name cannot be empty");
        }
        check_known({"profile"}, "profile", profile_ids_, unit.profile.text());
        check_abilities(unit);
        check_points({"spent"}, unit.spent);
        check_points({"points"}, unit.points.value_or(Cost{}));
        if (problem_) {
            return;
        }
        const Body body{scenario_.board.grid, unit.at,
                        unit.size.value_or(sizes_[unit.profile.text()])};
        if (const CellRect board = scenario_.board.bounds(); !body.lies_within(board)) {
            fail({"at"}, "a unit of size " + std::to_string(body.size) + " at " +
                             to_string(unit.at) + " reaches off the board, which runs from " +
                             to_string(board.origin) + " to " + to_string(board.last()));
        }
    }

    void check(const Object& object) {
        check_on_board({"at"}, object.at);
        check_price({"cost"}, object.cost);
    }

    void check(const Edge& edge) {
        check_known({"type"}, "edge type", edge_type_ids_, edge.type.text());
        if (!check_on_board({"between"}, edge.from) || !check_on_board({"between"}, edge.to)) {
            return;
        }
        const auto cells = [&] { return to_string(edge.from) + " and " + to_string(edge.to); };
        if (!share_side(scenario_.board.grid, edge.from, edge.to)) {
            fail({"between"}, cells() + " do not share a side on a " +
                                  detail::spell(scenario_.board.grid) + " grid");
        } else if (!sides_.emplace(std::minmax(edge.from, edge.to)).second) {
            fail({"between"}, "there is already an edge between " + cells());
        }
    }

    void check(const Link& link) {
        check_on_board({"from"}, link.from);
        check_on_board({"to"}, link.to);
        check_price({"cost"}, link.cost);
        check_list("only", link.only, limits::unit_tags);
    }

    void check(const Alliance& members) {
        if (std::ranges::any_of(members, &TeamId::empty)) {
            fail({""}, "a team's name cannot be empty");
        }
    }

    const Scenario& scenario_;
    Names terrain_ids_;
    Names edge_type_ids_;
    Names profile_ids_;
    std::unordered_map<std::string_view, std::int32_t> sizes_; ///< By profile.
    std::set<std::pair<Cell, Cell>> sides_;
    std::string_view table_;
    std::size_t entry_ = 0;
    std::string_view list_;
    std::size_t item_ = 0;
    std::optional<Problem> problem_;
};

} // namespace

std::optional<Problem> find_error(const Scenario& scenario) {
    return Validator{scenario}.run();
}

} // namespace rangelab
