#include "levers.hpp"

#include "sources.hpp"
#include "surroundings.hpp"

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

namespace rangelab::analysis {
namespace {

constexpr std::size_t most_placed_levers = 48;
constexpr std::size_t most_level_settings = 16;
constexpr Cost one_tick = Cost::from_ticks(1);

class LeverFinder {
public:
    LeverFinder(const Mover& mover, const RangeField& range, Cell focus, LeverAim aim)
        : mover_{&mover}, snapshot_{mover.step_rules.snapshot()}, near_{mover.step_rules, range},
          focus_{focus}, aim_{aim} {}

    std::vector<Lever> find() && {
        add_pieces();
        add_edges(true);
        add_links();
        add_rules();
        add_meetings();
        add_terrain_costs(false);
        add_transitions();
        add_edge_types();
        add_size();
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

    void add_pieces() {
        std::vector<Placed> placed;
        for (const ObjectIndex index : near_.objects) {
            const Object& object = snapshot_.object(index);
            if (object.kind != ObjectKind::door || !object.open) {
                placed.emplace_back(object.at, edits::ClearObject{object.kind, object.at});
            }
        }
        for (const UnitIndex index : near_.units) {
            const Unit& unit = snapshot_.unit(index);
            if (rules().sees(index)) {
                placed.emplace_back(unit.at, edits::RemoveUnit{unit.id});
            } else if (aim_ == LeverAim::alter) {
                placed.emplace_back(unit.at, edits::RevealUnit{unit.id});
            }
        }
        add_nearest(std::move(placed));
    }

    void add_edges(bool doors) {
        std::vector<Placed> placed;
        for (const EdgeIndex index : near_.edges) {
            const Edge& edge = snapshot_.edge(index);
            if (is_door(snapshot_.edge_type(index)) == doors) {
                placed.emplace_back(edge.from, edits::OpenEdge{edge.type, edge.from, edge.to});
            }
        }
        add_nearest(std::move(placed));
    }

    void add_links() {
        std::vector<Placed> placed;
        for (const LinkIndex index : near_.links) {
            const Link& link = scenario().board.links[position_of(index)];
            if (!link.only.empty()) {
                placed.emplace_back(link.from, edits::OpenLink{link.from, link.to});
            }
            if (aim_ == LeverAim::alter) {
                placed.emplace_back(link.from, edits::RemoveLink{link.from, link.to});
            }
        }
        add_nearest(std::move(placed));
    }

    /// Turning a switch on narrows a range, unless `on_widens`.
    void add_switch(bool is_on, Change flipped, bool on_widens = false) {
        if (aim_ == LeverAim::alter || is_on != on_widens) {
            levers_.push_back({{std::move(flipped)}});
        }
    }

    void add_price(Dial dial) {
        std::vector<Change> settings;
        if (dial.current.is_finite()) {
            settings.push_back(dial.set(Cost::blocked()));
        }
        levers_.push_back({std::move(settings), std::move(dial)});
    }

    void add_edge_types() {
        std::map<EdgeTypeId, EdgeIndex> samples;
        for (const EdgeIndex edge : near_.edges) {
            samples.emplace(snapshot_.edge(edge).type, edge);
        }
        for (const auto& sample : samples) {
            const EdgeType& type = snapshot_.edge_type(sample.second);
            add_switch(type.ends_move, edits::SetEndsMove{type.id, !type.ends_move});
            add_price({rules().edge_cost(sample.second), Cost{}, limits::cost,
                       [mover = mover_, id = type.id](Cost cost) {
                           return edge_change(*mover, id, cost);
                       }});
        }
    }

    void add_terrain_costs(bool blocked) {
        const std::vector<TerrainId> no_stop =
            detail::inherited(lineage_of(rules()), &Profile::no_stop)
                .value.value_or(std::vector<TerrainId>{});
        for (const TerrainIndex index : near_.terrains) {
            const Cost cost = rules().terrain_cost(index);
            if (position_of(index) >= scenario().board.terrains.size() ||
                cost.is_finite() == blocked) {
                continue;
            }
            const Terrain& terrain = scenario().board.terrains[position_of(index)];
            if (std::ranges::count(no_stop, terrain.id) > 0) {
                levers_.push_back({{edits::AllowStop{rules().profile().id, terrain.id}}});
            }
            add_price({cost, one_tick, limits::cost, [mover = mover_, id = terrain.id](Cost price) {
                           return terrain_change(*mover, id, price);
                       }});
            if (!blocked && rules().rules().zoc != ZoneOfControl::none) {
                add_switch(terrain.no_zone, edits::SetNoZone{terrain.id, !terrain.no_zone}, true);
            }
        }
    }

    bool is_near(const GroundName& name) const {
        const std::vector<Terrain>& terrains = scenario().board.terrains;
        return std::ranges::any_of(near_.terrains, [&](TerrainIndex index) {
            return fits(name, position_of(index) < terrains.size() ? &terrains[position_of(index)]
                                                                   : nullptr);
        });
    }

    void add_transitions(const ProfileId& owner, const std::vector<Transition>& transitions) {
        for (const Transition& transition : transitions) {
            if (!is_near(transition.to)) {
                continue;
            }
            edits::SetTransition flipped{owner, transition};
            flipped.transition.ends_move = !transition.ends_move;
            add_switch(transition.ends_move, std::move(flipped));
            if (transition.cost) {
                add_price({*transition.cost, one_tick, limits::cost, [=](Cost cost) {
                               edits::SetTransition priced{owner, transition};
                               priced.transition.cost = cost;
                               return priced;
                           }});
            }
        }
    }

    void add_transitions() {
        if (const auto [own, owner] = detail::inherited(lineage_of(rules()), &Profile::transitions);
            own) {
            add_transitions(owner->id, *own);
        }
        add_transitions({}, scenario().transitions);
    }

    void add_meeting(const ProfileId& owner, const Meeting& meeting) {
        const auto with = [=]<class T>(T Meeting::* member, std::type_identity_t<T> value) {
            edits::SetMeeting change{owner, meeting};
            change.meeting.*member = value;
            return change;
        };
        if (meeting.passage) {
            Lever& lever = levers_.emplace_back();
            for (const Passage passage : {Passage::pass, Passage::share, Passage::block}) {
                if (passage != meeting.passage) {
                    lever.settings.emplace_back(with(&Meeting::passage, passage));
                }
            }
        }
        if (meeting.cost) {
            add_price({*meeting.cost, Cost{}, limits::cost,
                       [=](Cost cost) { return with(&Meeting::cost, cost); }});
        }
        if (rules().rules().zoc != ZoneOfControl::none) {
            add_switch(meeting.zone, with(&Meeting::zone, !meeting.zone));
        }
    }

    void add_meetings() {
        std::set<const Meeting*> met; // They lie in one list, so this keeps its order.
        for (const UnitIndex unit : near_.units) {
            met.insert(rules().sees(unit) ? rules().meeting_with(unit) : nullptr);
        }
        met.erase(nullptr);
        for (const Meeting* meeting : met) {
            add_meeting(detail::inherited(lineage_of(rules()), &Profile::meets).owner->id,
                        *meeting);
        }
    }

    void add_size() {
        const Unit* unit = rules().unit();
        const UnitId owner = unit != nullptr && unit->size ? unit->id : UnitId{};
        Lever& lever = levers_.emplace_back();
        for (std::int32_t size = mover_->body().size - 1; size > 0; --size) {
            lever.settings.emplace_back(edits::SetSize{rules().profile().id, owner, size});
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
            if (value != rule_setting(rules(), key).value) {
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
        } else if (near_.terrains.contains(TerrainIndex::none)) {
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
        for (const std::int32_t levels : near_.levels) {
            if (values.size() < most_level_settings) {
                values.push_back(detail::spell(LevelLimit{levels}));
            }
        }
        values.push_back(detail::spell(LevelLimit{}));
        add_choices(key, values);
    }

    const Mover* mover_;
    Snapshot snapshot_;
    Surroundings near_;
    Cell focus_;
    LeverAim aim_;
    std::vector<Lever> levers_;
};

} // namespace

std::vector<Lever> levers_around(const Mover& mover, const RangeField& range, Cell focus,
                                 LeverAim aim) {
    return LeverFinder{mover, range, focus, aim}.find();
}

} // namespace rangelab::analysis
