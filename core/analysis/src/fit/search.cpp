#include "fit/search.hpp"

#include <algorithm>

namespace rangelab::analysis::fitting {
namespace {

/// How good a point is; less is better.
struct Rank {
    Cost distance{};
    std::size_t changes = 0;
    std::vector<Notch> notches{};

    friend auto operator<=>(const Rank&, const Rank&) = default;
};

Cost distance_along(const Axis& axis, Notch notch) {
    const Cost from = axis.today.is_finite() ? axis.today : axis.value(axis.last);
    const Cost to = axis.value(notch);
    return std::max(from, to) - std::min(from, to);
}

/// Each axis adds its own share, so the best point of a box has the best notch of each stretch.
Rank best_in(const std::vector<Axis>& axes, const Box& box) {
    Rank rank;
    for (std::size_t position = 0; position < axes.size(); ++position) {
        const Axis& axis = axes[position];
        const Stretch stretch = box[position];
        Notch notch = std::clamp((axis.today - axis.low).ticks() / axis.step.ticks(), stretch.first,
                                 stretch.last);
        if (notch < stretch.last && distance_along(axis, notch + 1) < distance_along(axis, notch)) {
            ++notch;
        }
        rank.distance += distance_along(axis, notch);
        rank.changes += axis.value(notch) == axis.today ? 0U : 1U;
        rank.notches.push_back(notch);
    }
    return rank;
}

Box point_at(const std::vector<Notch>& notches) {
    Box point;
    point.reserve(notches.size());
    for (const Notch notch : notches) {
        point.push_back({notch, notch});
    }
    return point;
}

class BoxSearch {
public:
    BoxSearch(Problem& problem, std::vector<ClauseIndex> clauses) : problem_{&problem} {
        waiting_.push_back({problem.whole(), std::move(clauses), 1});
    }

    bool is_done() const { return waiting_.empty(); }
    /// The share of the lattice that is settled.
    double progress() const { return settled_; }

    void take_next_box() {
        Node node = std::move(waiting_.back());
        waiting_.pop_back();
        Rank rank = best_in(problem_->axes(), node.box);
        if ((best_ && rank >= *best_) || !narrow(node)) {
            settled_ += node.share;
            return;
        }
        Box point = point_at(rank.notches);
        const auto failing = std::ranges::find_if(node.open, [&](ClauseIndex clause) {
            return problem_->judge(clause, point) == Truth::no;
        });
        if (failing == node.open.end()) {
            best_ = std::move(rank);
            result.point = std::move(point);
            settled_ += node.share;
            return;
        }
        const std::size_t axis = problem_->axis_to_split(*failing, node.box);
        split(std::move(node), axis, rank.notches[axis]);
    }

    SearchResult result;

private:
    struct Node {
        Box box;
        std::vector<ClauseIndex> open; ///< Those not yet known to hold all over it.
        double share;
    };

    /// False if some clause holds nowhere in the box. Those that have ruled out most go first.
    bool narrow(Node& node) {
        std::ranges::stable_sort(node.open, std::greater{},
                                 [&](ClauseIndex clause) { return refusals_[clause]; });
        std::vector<ClauseIndex> open;
        for (const ClauseIndex clause : node.open) {
            const Truth truth = problem_->judge(clause, node.box);
            if (truth == Truth::no) {
                ++refusals_[clause];
                result.culprits.insert(problem_->source_of(clause));
                return false;
            }
            if (truth == Truth::maybe) {
                open.push_back(clause);
            }
        }
        node.open = std::move(open);
        return true;
    }

    void split(Node lower, std::size_t axis, Notch nearest) {
        lower.share /= 2;
        Node upper = lower;
        Stretch& stretch = lower.box[axis];
        stretch.last = stretch.first + (stretch.last - stretch.first) / 2;
        upper.box[axis].first = stretch.last + 1;
        if (nearest <= stretch.last) {
            std::swap(lower, upper);
        }
        waiting_.push_back(std::move(lower));
        waiting_.push_back(std::move(upper));
    }

    Problem* problem_;
    std::vector<Node> waiting_;
    std::map<ClauseIndex, std::size_t> refusals_;
    std::optional<Rank> best_;
    double settled_ = 0;
};

} // namespace

base::Task<SearchResult> search(Problem& problem, std::vector<ClauseIndex> clauses, Wanted wanted,
                                const std::function<bool()>& has_had_enough) {
    BoxSearch boxes{problem, std::move(clauses)};
    while (!boxes.is_done() && (wanted == Wanted::nearest_point || !boxes.result.point)) {
        if (has_had_enough()) {
            boxes.result.is_complete = false;
            break;
        }
        boxes.take_next_box();
        co_yield boxes.progress();
    }
    co_return std::move(boxes.result);
}

} // namespace rangelab::analysis::fitting
