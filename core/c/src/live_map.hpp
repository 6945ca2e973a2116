#pragma once

#include <rangelab/analysis/threat.hpp>
#include <rangelab/game/load.hpp>

#include <optional>
#include <set>
#include <string>

namespace rangelab::c {

/// What a handle stands for: the latest snapshot, and the last answers that it gave.
class LiveMap {
public:
    explicit LiveMap(LoadedScenario loaded);

    const std::string& name() const { return name_; }
    const std::string& warnings() const { return warnings_; }
    const Snapshot& snapshot() const { return snapshot_; }
    RangeSolver& solver() { return solver_; }

    void change_to(Snapshot next);
    /// Throws `Error` if the id is taken.
    void add_unit(const Unit& unit);

    const RangeField& range(const UnitId& unit, Turn last_turn);
    /// Throws `Error` for a team that the map has never had. One that has lost its units has none.
    const analysis::ThreatMap& threat(const TeamId& team);

    /// A copy of `text` that lasts as long as this map.
    const char* keep(const std::string& text) { return kept_.insert(text).first->c_str(); }

private:
    struct LastRange {
        UnitId unit;
        Turn last_turn;
        RangeField field;
    };
    struct LastThreat {
        TeamId team;
        analysis::ThreatMap map;
    };

    std::string name_;
    std::string warnings_;
    Snapshot snapshot_;
    RangeSolver solver_;
    std::set<TeamId> teams_;
    std::set<std::string> kept_;
    std::optional<LastRange> range_;
    std::optional<LastThreat> threat_;
};

} // namespace rangelab::c
