#include "levers.hpp"

#include "step_graph.hpp"
#include "viewpoint.hpp"

#include <rangelab/analysis/cell_map.hpp>
#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>

#include <algorithm>
#include <cstdlib>
#include <set>

namespace rangelab::analysis {
namespace {

constexpr std::size_t most_placed_levers = 48;
constexpr std::size_t most_level_settings = 16;
constexpr Cost one_tick = Cost::from_ticks(1);

/// What the steps out of a range's cells run into.
class Surroundings {
public:
    Surroundings(const StepRules& rules, const RangeField& range) : range_{&range} {
        const Tiles& tiles = rules.scenario().board.tiles;
        std::vector<Cell> rim;
        range.for_each([&](Cell cell, Reach /*reach*/) {
            for_each_step_from(rules, cell, [&](const Step& step) {
                terrains_.insert(tiles.terrain(step.to));
                levels_.insert(std::abs(tiles.height(step.to).level - tiles.height(cell).level));
                if (!range.at(step.to)) {
                    rim.push_back(step.to);
                }
            });
        });
        rim_ = CellSet{std::move(rim)};
    }

    bool touches(Cell cell) const { return rim_.contains(cell) || range_->at(cell).has_value(); }
    const std::set<TerrainIndex>& terrains() const { return terrains_; }
    /// The differences in height that steps span.
    const std::set<std::int32_t>& levels() const { return levels_; }

private:
    const RangeField* range_;
    CellSet rim_;
    std::set<TerrainIndex> terrains_;
    std::set<std::int32_t> levels_;
};

class LeverFinder {
public:
    LeverFinder(const Mover& mover, const RangeField& range, Cell focus)
        : mover_{&mover}, near_{mover.step_rules, range}, focus_{focus} {}

    std::vector<Lever> find() && {
        add_pieces();
        add_edges(true);
        add_rules();
        add_terrain_costs(false);
        add_edge_costs();
        add_edges(false);
        add_terrain_costs(true);
        return std::move(levers_);
    }

private:
    using Placed = std::pair<Cell, Change>;

    const StepRules& rules() const { return mover_->step_rules; }
    const Scenario& scenario() const { return rules().scenario(); }

    void add_nearest(std::vector<Placed> placed) {
        const Grid grid = scenario().board.grid;
        std::ranges::stable_sort(placed, {}, [&](const Placed& entry) {
            return grid_distance(grid, mover_->start, entry.first) +
                   grid_distance(grid, entry.first, focus_);
        });
        placed.resize(std::min(placed.size(), most_placed_levers));
        for (auto entry = placed.begin(); entry != placed.end(); ++entry) {
            if (std::find(placed.begin(), entry, *entry) == entry) {
                levers_.push_back({{entry->second}});
            }
        }
    }

    bool zone_touched(const Unit& unit) const {
        return rules().rules().zoc != ZoneOfControl::none &&
               std::ranges::any_of(neighbours(scenario().board.grid, unit.at),
                                   [&](Cell cell) { return near_.touches(cell); });
    }

    void add_pieces() {
        std::vector<Placed> placed;
        for (const Object& object : scenario().occupancy.objects) {
            if (near_.touches(object.at) && (object.kind != ObjectKind::door || !object.open)) {
                placed.emplace_back(object.at, edits::ClearObject{object.kind, object.at});
            }
        }
        for (const Unit& unit : scenario().occupancy.units) {
            if (&unit != unit_of(rules()) && (near_.touches(unit.at) || zone_touched(unit))) {
                placed.emplace_back(unit.at, edits::RemoveUnit{unit.id});
            }
        }
        add_nearest(std::move(placed));
    }

    bool edge_touched(const Edge& edge) const {
        return !edge.open && near_.touches(edge.from) && near_.touches(edge.to);
    }

    void add_edges(bool doors) {
        std::vector<Placed> placed;
        for (const Edge& edge : scenario().board.edges) {
            if (edge_touched(edge) && is_door(edge.type) == doors) {
                placed.emplace_back(edge.from, edits::OpenEdge{edge.type, edge.from, edge.to});
            }
        }
        add_nearest(std::move(placed));
    }

    void add_price(Dial dial) {
        std::vector<Change> settings;
        if (dial.current.is_finite()) {
            settings.push_back(dial.set(Cost::blocked()));
        }
        levers_.push_back({std::move(settings), std::move(dial)});
    }

    void add_edge_costs() {
        const Board& board = scenario().board;
        std::set<EdgeTypeId> touched;
        for (const Edge& edge : board.edges) {
            if (edge_touched(edge)) {
                touched.insert(edge.type);
            }
        }
        for (std::size_t position = 0; position < board.edge_types.size(); ++position) {
            const EdgeTypeId& type = board.edge_types[position].id;
            if (touched.contains(type)) {
                const bool plain_table =
                    scenario().profiles.size() == 1 && edge_cost_owner(rules(), type) == nullptr;
                const ProfileId profile = plain_table ? ProfileId{} : profile_of(rules()).id;
                add_price({resolved_profile_of(rules()).edge_costs[position], Cost{}, limits::cost,
                           [=](Cost cost) { return edits::SetEdgeCost{profile, type, cost}; }});
            }
        }
    }

    void add_terrain_costs(bool blocked) {
        const detail::ResolvedProfile& profile = resolved_profile_of(rules());
        for (const TerrainIndex index : near_.terrains()) {
            if (position_of(index) >= scenario().board.terrains.size() ||
                profile.cost_of(index).is_finite() == blocked) {
                continue;
            }
            const TerrainId& terrain = scenario().board.terrains[position_of(index)].id;
            if (profile.forbids_stop_on(index)) {
                levers_.push_back({{edits::AllowStop{profile_of(rules()).id, terrain}}});
            }
            add_price({profile.cost_of(index), one_tick, limits::cost,
                       [mover = mover_, terrain](Cost cost) {
                           return terrain_change(*mover, terrain, cost);
                       }});
        }
    }

    void add_rules() {
        detail::for_each_rule([&](std::string_view key, auto rule, auto /*setting*/) {
            if (key != "line_of_sight") {
                this->add_rule(key, rules().rules().*rule);
            }
        });
    }

    Dial rule_dial(std::string_view key, Cost current, Cost lowest, Cost highest) const {
        return {current, lowest, highest, [mover = mover_, key](Cost cost) {
                    return rule_change(*mover, key, to_string(cost));
                }};
    }

    void add_choices(std::string_view key, const std::vector<std::string>& values) {
        Lever& lever = levers_.emplace_back();
        for (const std::string& value : values) {
            if (value != rule_value(rules(), key)) {
                lever.settings.emplace_back(rule_change(*mover_, key, value));
            }
        }
    }

    /// The values next to the current one come first.
    template <class Enum> void add_rule(std::string_view key, Enum current) {
        const auto names = detail::names_of(std::type_identity<Enum>{});
        std::vector<std::string> values{names.begin(), names.end()};
        std::ranges::stable_sort(values, {}, [&](const std::string& name) {
            return std::abs(static_cast<int>(detail::parse<Enum>(name)) -
                            static_cast<int>(current));
        });
        add_choices(key, values);
    }
    void add_rule(std::string_view key, bool current) {
        add_choices(key, {detail::spell(!current)});
    }
    void add_rule(std::string_view key, Cost current) {
        if (key != "void") {
            levers_.push_back({{}, rule_dial(key, current, Cost{}, limits::cost)});
        } else if (near_.terrains().contains(TerrainIndex::none)) {
            add_price(rule_dial(key, current, one_tick, limits::cost));
        }
    }
    void add_rule(std::string_view key, Diagonal current) {
        if (scenario().board.grid == Grid::square8) {
            add_choices(key, {"1.5", "alternate", "1.4142", "1", "2"});
            levers_.back().dial =
                rule_dial(key, current.factor(), Cost::points(1), Cost::points(2));
        }
    }
    void add_rule(std::string_view key, LevelLimit /*current*/) {
        std::vector<std::string> values;
        for (const std::int32_t levels : near_.levels()) {
            if (values.size() < most_level_settings) {
                values.push_back(detail::spell(LevelLimit{levels}));
            }
        }
        values.push_back(detail::spell(LevelLimit{}));
        add_choices(key, values);
    }

    const Mover* mover_;
    Surroundings near_;
    Cell focus_;
    std::vector<Lever> levers_;
};

} // namespace

std::vector<Lever> levers_around(const Mover& mover, const RangeField& range, Cell focus) {
    return LeverFinder{mover, range, focus}.find();
}

} // namespace rangelab::analysis
