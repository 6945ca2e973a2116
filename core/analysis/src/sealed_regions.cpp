#include "sealed_regions.hpp"

#include "reaching.hpp"

#include <rangelab/board/cell_set.hpp>
#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/movement/snapshot.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <span>
#include <tuple>

namespace rangelab::analysis {
namespace {

constexpr std::size_t cells_a_slice = 4096;

/// Every door is open, and no unit meets another: each is hidden from all the rest.
Snapshot with_ways_cleared(Scenario scenario) {
    Occupancy& occupancy = scenario.occupancy;
    occupancy.alliances.clear();
    for (Unit& unit : occupancy.units) {
        unit.team = TeamId{unit.id.text()};
        unit.hidden = true;
    }
    std::erase_if(occupancy.objects, [](const Object& object) {
        return object.kind == ObjectKind::door || object.kind == ObjectKind::reservation;
    });
    for (const EdgeType& type : scenario.board.edge_types) {
        if (is_door(type)) {
            for (Edge& edge : scenario.board.edges) {
                edge.open = edge.open || edge.type == type.id;
            }
        }
    }
    return Snapshot{std::move(scenario)};
}

/// A profile with nothing left but what decides where it can get to, given time.
detail::ResolvedProfile without_prices(detail::ResolvedProfile profile) {
    const auto flatten = [](Cost& cost) {
        cost = cost.is_finite() && cost > Cost{} ? Cost::points(1) : cost;
    };
    std::ranges::for_each(profile.terrain_costs, flatten);
    std::ranges::for_each(profile.edge_costs, flatten);
    profile.move = {};
    profile.attack = {};
    profile.attacks.reset();
    profile.meets.clear();
    return profile;
}

/// Units that the same things stop, so that one flood serves them all.
struct Party {
    StepRules rules;
    std::vector<Cell> starts{};
};

std::vector<Party> parties_of(const Snapshot& cleared) {
    const Scenario& scenario = cleared.scenario();
    std::vector<detail::ResolvedProfile> kinds;
    std::map<ProfileId, std::ptrdiff_t> kind_of;
    std::map<std::tuple<std::ptrdiff_t, std::int32_t, std::vector<UnitTag>>, std::size_t> party_of;
    std::vector<Party> parties;
    for (const Unit& unit : scenario.occupancy.units) {
        const Mover mover = cleared.mover(unit.id);
        if (!kind_of.contains(unit.profile)) {
            const auto kind =
                without_prices(detail::resolve_profile(scenario, mover.step_rules.profile()));
            const auto known = std::ranges::find(kinds, kind);
            kind_of[unit.profile] = known - kinds.begin();
            if (known == kinds.end()) {
                kinds.push_back(kind);
            }
        }
        const auto [party, is_new] = party_of.try_emplace(
            {kind_of[unit.profile], mover.body().size, unit.tags}, parties.size());
        if (is_new) {
            parties.push_back({mover.step_rules});
        }
        parties[party->second].starts.push_back(unit.at);
    }
    return parties;
}

/// Moves the parties' rules to a snapshot with one unit for each, since judging a step looks at
/// every unit close by.
std::vector<Party> with_others_gone(std::vector<Party> parties, Scenario scenario) {
    scenario.occupancy.units.clear();
    for (const Party& party : parties) {
        scenario.occupancy.units.push_back(*party.rules.unit());
    }
    const Snapshot few{std::move(scenario)};
    for (std::uint32_t position = 0; Party & party : parties) {
        party.rules = few.mover_of(UnitIndex{position++}).step_rules;
    }
    return parties;
}

class CellMarks {
public:
    explicit CellMarks(CellRect board) : board_{board}, marks_(board.area()) {}

    bool has(Cell cell) const { return marks_[board_.index_of(cell)]; }
    void set(Cell cell) { marks_[board_.index_of(cell)] = true; }
    void set(const Body& body) {
        for (const Cell part : body.bounds()) {
            if (body.size == 1 || body.covers(part)) {
                set(part);
            }
        }
    }

private:
    CellRect board_;
    std::vector<bool> marks_;
};

/// Spreads over the unmarked cells that any of some walkers can get to, and marks them.
class Flood {
public:
    Flood(CellMarks& marks, std::span<const StepRules> walkers, std::span<const Cell> seeds)
        : marks_{&marks}, walkers_{walkers} {
        for (const Cell seed : seeds) {
            add(seed, false);
        }
    }

    /// The next cell; none when the flood is over.
    std::optional<Cell> advance() {
        if (frontier_.empty()) {
            return std::nullopt;
        }
        const Cell cell = frontier_.front();
        frontier_.pop_front();
        walkers_.front().for_each_step_from(cell, [&](const Step& step) {
            if (!marks_->has(step.to) &&
                std::ranges::any_of(walkers_, [&](const StepRules& walker) {
                    return walker.ground_cost(step.to).is_finite() &&
                           walker.judge_step(step).allowed();
                })) {
                add(step.to, square_of(step.to) == square_of(cell));
            }
        });
        return cell;
    }

private:
    static Cell square_of(Cell cell) { return {cell.x >> 5, cell.y >> 5}; }

    /// One square is finished before the next, while its memory is at hand.
    void add(Cell cell, bool is_close) {
        if (!marks_->has(cell)) {
            marks_->set(cell);
            is_close ? frontier_.push_front(cell) : frontier_.push_back(cell);
        }
    }

    CellMarks* marks_;
    std::span<const StepRules> walkers_;
    std::deque<Cell> frontier_;
};

/// Finds the ground that no party gets to.
class RegionSurvey {
public:
    explicit RegionSurvey(const Snapshot& cleared)
        : scenario_{&cleared.scenario()},
          parties_{with_others_gone(parties_of(cleared), *scenario_)}, accounted_{board()} {
        for (const Party& party : parties_) {
            walkers_.push_back(party.rules.as_size(1));
        }
        if (walkers_.empty()) {
            Scenario small = *scenario_;
            small.profiles.front().size = 1;
            walkers_.push_back(
                Snapshot{small}.probe(board().origin, small.profiles.front().id).step_rules);
        }
        for (std::size_t position = 0; position < scenario_->board.terrains.size(); ++position) {
            walkable_.push_back(std::ranges::any_of(walkers_, [&](const StepRules& walker) {
                return walker.terrain_cost(terrain_index(position)).is_finite();
            }));
        }
    }

    base::Task<std::vector<SealedRegion>> regions() {
        CellSet left{board()};
        for (std::size_t done = 0; done < parties_.size(); ++done) {
            if (done == 0 || might_enter(parties_[done], left)) {
                base::Task<CellSet> spreading = spread(done, std::move(left));
                const double before = base::share(done, done + 1);
                const double after = base::share(done + 1, done + 2);
                left = co_await spreading.as_share(before, after);
            }
            co_yield base::share(done + 1, done + 2);
        }
        std::vector<SealedRegion> regions;
        const double nearly = base::share(parties_.size(), parties_.size() + 1);
        for (const Cell cell : left) {
            if (!opens_region(cell)) {
                continue;
            }
            regions.push_back({cell});
            for (Flood flood{accounted_, walkers_, {&cell, 1}}; flood.advance();) {
                if (regions.back().cells++ % cells_a_slice == 0) {
                    co_yield nearly;
                }
            }
        }
        co_return std::move(regions);
    }

private:
    CellRect board() const { return scenario_->board.bounds(); }

    /// Not accounted for, though someone might walk on it.
    bool is_left(Cell cell) const {
        const std::size_t terrain = position_of(scenario_->board.tiles.terrain(cell));
        return !accounted_.has(cell) && (terrain >= walkable_.size() || walkable_[terrain]);
    }

    bool opens_region(Cell cell) const {
        return is_left(cell) && scenario_->board.terrain_at(cell) != nullptr &&
               std::ranges::any_of(
                   walkers_, [&](const StepRules& walker) { return can_stand(walker, cell); });
    }

    /// A party gets into what is `left` only by starting there or by a step from outside it.
    bool might_enter(const Party& party, const CellSet& left) const {
        bool enters =
            party.rules.body_at({}).size > 1 ||
            std::ranges::any_of(party.starts, [&](Cell start) { return !accounted_.has(start); });
        for (auto cell = left.begin(); !enters && cell != left.end(); ++cell) {
            party.rules.for_each_step_into(*cell, [&](const Step& step) {
                enters =
                    enters || (accounted_.has(step.from) && party.rules.judge_step(step).allowed());
            });
        }
        return enters;
    }

    /// Accounts for all that a party covers, and gives what then remains of `left`.
    base::Task<CellSet> spread(std::size_t position, CellSet left) {
        const Party& party = parties_[position];
        const Body body = party.rules.body_at({});
        CellMarks reached{board()};
        Flood flood{reached, {&party.rules, 1}, party.starts};
        std::size_t cells = 0;
        while (const std::optional<Cell> cell = flood.advance()) {
            accounted_.set(body.moved_to(*cell));
            if (++cells % cells_a_slice == 0) {
                co_yield base::share(cells, board().area());
            }
        }
        co_return cells_where(left, [this](Cell cell) { return is_left(cell); });
    }

    const Scenario* scenario_;
    std::vector<Party> parties_;
    std::vector<StepRules> walkers_; ///< One for each party, with a body of one cell.
    std::vector<bool> walkable_;     ///< By position in `Board::terrains`.
    CellMarks accounted_;
};

} // namespace

base::Task<std::vector<SealedRegion>> sealed_regions(Scenario scenario) {
    const Snapshot cleared = with_ways_cleared(std::move(scenario));
    RegionSurvey survey{cleared};
    base::Task<std::vector<SealedRegion>> surveying = survey.regions();
    std::vector<SealedRegion> regions = co_await surveying.as_share(0, 1);
    std::ranges::stable_sort(regions, std::greater<>{}, &SealedRegion::cells);
    if (cleared.scenario().occupancy.units.empty() && !regions.empty()) {
        regions.erase(regions.begin());
    }
    co_return std::move(regions);
}

} // namespace rangelab::analysis
