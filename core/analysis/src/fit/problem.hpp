#pragma once

#include "claim.hpp"

#include <rangelab/analysis/fit.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <deque>
#include <map>

/// Expectations as clauses over a lattice of values, judged for a whole box of it at once.
///
/// A dearer cost or a smaller move never widens a range, nor brings an arrival forward: each route
/// that was legal after the change was legal before it, for no more. So two searches, at a box's
/// easiest corner and at its hardest, bound all that lies between. The one exception is `stacking:
/// max`, where dearer ground hides more of a surcharge. For a large unit, or with diagonals that
/// are rounded down, that can outweigh the ground, and such a unit is judged cost by cost.
namespace rangelab::analysis::fitting {

/// Counts steps along an axis, from 0.
using Notch = std::int64_t;

struct Axis {
    Tunable tunable;
    Cost low;
    Cost step;
    Notch last = 0;
    Cost today;
    std::vector<std::size_t> maps; ///< In which it counts.

    Cost value(Notch notch) const { return low + step.times(notch); }
};

struct Stretch {
    Notch first = 0;
    Notch last = 0;
};
/// A stretch of each axis. In a point, each has one notch.
using Box = std::vector<Stretch>;

enum class Truth : std::uint8_t { no, maybe, yes };
enum class ClauseIndex : std::uint32_t {};

class Problem {
public:
    Problem(std::vector<Axis> axes, std::stop_token cancel);

    /// Adds the clauses of a map's expectations. `snapshot` is of its scenario.
    void add_map(std::size_t position, const Snapshot& snapshot, const Checklist& checklist);

    const std::vector<Axis>& axes() const { return axes_; }
    Box whole() const;
    /// An expectation holds if all of its clauses do.
    std::vector<ClauseIndex> clauses() const;
    ExpectationPlace source_of(ClauseIndex index) const { return clause(index).source; }
    /// Whether any axis has a bearing on it.
    bool varies(ClauseIndex index) const;

    /// Whether it holds everywhere in the box, nowhere, or cannot yet be told. Exact for a point.
    Truth judge(ClauseIndex index, const Box& box);
    /// For a clause that is `maybe`: the longest of the stretches that keep it so.
    std::size_t axis_to_split(ClauseIndex index, const Box& box);

private:
    enum class Corner : std::uint8_t { easiest, hardest };

    /// One profile on one map under one variant.
    struct Walker {
        Snapshot base;
        ProfileId profile;
        std::optional<std::size_t> move_axis{};
        std::vector<std::size_t> cost_axes{};
        std::map<std::vector<Notch>, Snapshot> priced{}; ///< The latest few.
    };

    /// "This unit gets there", or "strikes there". Only its own profile's values matter to that.
    struct Feat {
        Walker* walker;
        UnitIndex unit;
        const CellSet* cells;
        bool strikes = false;
        Turn turns{};
        std::optional<Cost> exact_cost{};
        bool is_ordered = true;          ///< Whether costs obey the rule above.
        std::vector<std::size_t> axes{}; ///< That matter to it.
        std::map<std::vector<Notch>, std::optional<Arrival>> known{};
    };

    /// One of the feats is done or, if `denies`, its single feat is not.
    struct Clause {
        ExpectationPlace source;
        std::vector<Feat*> feats{};
        bool denies = false;
    };

    const Clause& clause(ClauseIndex index) const {
        return clauses_[static_cast<std::size_t>(index)];
    }
    std::map<ProfileId, Walker*> add_walkers(std::size_t map, const Snapshot& plain,
                                             const io::Variant* variant);
    void add_clauses(ExpectationPlace source, const io::Expectation& expectation,
                     const Claim& claim, const std::map<ProfileId, Walker*>& walkers);
    void find_axes(Feat& feat);
    std::vector<Notch> notches(const std::vector<std::size_t>& axes, const Box& box,
                               Corner corner) const;
    Mover mover_at(const Feat& feat, const Box& box, Corner corner) const;
    std::optional<Arrival> attempt(Feat& feat, const Box& box, Corner corner);
    Truth judge(Feat& feat, const Box& box);

    std::vector<Axis> axes_;
    std::stop_token cancel_;
    RangeSolver solver_;
    std::deque<Walker> walkers_;
    std::deque<CellSet> places_;
    std::deque<Feat> feats_;
    std::vector<Clause> clauses_;
    std::size_t attempts_kept_ = 0;
};

} // namespace rangelab::analysis::fitting
