#include "hasty_search.hpp"

#include <rangelab/base/progress.hpp>

#include <algorithm>
#include <numeric>
#include <utility>

namespace rangelab::analysis {
namespace {

constexpr std::size_t most_visits_to_find_order = 100'000;

/// One search, to be run in many orders.
class HastySearch {
public:
    /// How well a run agrees with the guide: the dumped cells that it finds before it goes wrong,
    /// and whether it never does.
    using Agreement = std::pair<std::size_t, bool>;

    HastySearch(StepGraph& graph, Haste haste, const Evidence* guide, std::stop_token cancel)
        : graph_{graph}, haste_{haste}, guide_{guide}, cancel_{std::move(cancel)} {}

    std::size_t effort() const { return effort_; }

    Agreement agreement_in(const NeighbourOrder& order) {
        run(order, true);
        return {agreed_, !contradicted_};
    }

    Listing listing_in(const NeighbourOrder& order) {
        run(order, false);
        std::vector<CellMap<ListedCell>::Entry> cells;
        cells.reserve(reached_.size());
        for (const Footing& footing : reached_) {
            cells.emplace_back(graph_.cell(footing.node), graph_.listed(footing));
        }
        return listing_of(std::move(cells));
    }

private:
    using enum Haste::Frontier;

    struct Arrival {
        Footing at;
        bool affordable = true;
        /// The depth or the cost of the cell that it comes from. The frontier's own order decides
        /// between arrivals of one wave.
        std::int64_t wave = 0;
    };
    struct Visit {
        std::size_t marked_in = 0; ///< The number of a run, which saves clearing these.
        std::size_t settled_in = 0;
        Arrival arrival{};
    };

    static bool is_dearer(const Arrival& a, const Arrival& b) { return a.at.spent > b.at.spent; }

    void run(const NeighbourOrder& order, bool gives_up) {
        ++run_;
        order_ = &order;
        agreed_ = 0;
        contradicted_ = false;
        reached_.clear();
        pending_.clear();
        offer({graph_.start()});
        const Turn last_turn = guide_ != nullptr ? guide_->last_turn() : Turn{};
        std::size_t rested = 0;
        for (Turn turn;; ++turn.number) {
            while (!pending_.empty() && !(gives_up && contradicted_)) {
                base::throw_if_cancelled(cancel_);
                settle(take());
            }
            if (turn == last_turn || !pending_.empty() || rested == reached_.size()) {
                return;
            }
            for (; rested < reached_.size(); ++rested) {
                if (const std::size_t node = reached_[rested].node; graph_.may_stop(node)) {
                    expand({{node, Turn{turn.number + 1}}});
                }
            }
        }
    }

    Arrival take() {
        if (haste_.frontier == heap) {
            std::pop_heap(pending_.begin(), pending_.end(), is_dearer);
        }
        const Arrival next = haste_.frontier == queue ? pending_.front() : pending_.back();
        haste_.frontier == queue ? pending_.pop_front() : pending_.pop_back();
        return next;
    }

    const DumpedCell* dumped(const Arrival& arrival) const {
        return guide_->dump().cells.find(graph_.cell(arrival.at.node));
    }

    bool agrees(const Arrival& arrival) const {
        const ListedCell listed = graph_.listed(arrival.at);
        return !guide_->mismatch_at(graph_.cell(arrival.at.node), dumped(arrival),
                                    arrival.affordable ? &listed : nullptr);
    }

    bool wins_tie(const Arrival& late, const Arrival& early) const {
        return guide_ != nullptr && haste_.frontier != stack && late.wave == early.wave &&
               late.at.turn == early.at.turn && !agrees(early) && agrees(late);
    }

    /// Recursion marks a cell when it gets there, and the others when they first see it.
    void offer(const Arrival& arrival) {
        visits_.resize(graph_.size());
        Visit& visit = visits_[arrival.at.node];
        if (visit.settled_in == run_ ||
            (visit.marked_in == run_ && !wins_tie(arrival, visit.arrival))) {
            return;
        }
        if (haste_.frontier != recursion) {
            visit = {.marked_in = run_, .arrival = arrival};
        }
        pending_.push_back(arrival);
        if (haste_.frontier == heap) {
            std::push_heap(pending_.begin(), pending_.end(), is_dearer);
        }
    }

    void settle(const Arrival& arrival) {
        Visit& visit = visits_[arrival.at.node];
        const bool lost_tie = visit.marked_in == run_ && visit.arrival.at.spent != arrival.at.spent;
        if (visit.settled_in == run_ || lost_tie) {
            return;
        }
        visit.settled_in = run_;
        ++effort_;
        if (guide_ != nullptr && !contradicted_) {
            contradicted_ = !agrees(arrival);
            agreed_ += !contradicted_ && dumped(arrival) != nullptr ? 1U : 0U;
        }
        if (arrival.affordable) {
            reached_.push_back(arrival.at);
            expand(arrival);
        }
    }

    void expand(const Arrival& from) {
        if (from.at.ended) {
            return;
        }
        const std::vector<StepGraph::Arc>& arcs = graph_.arcs_from(from.at.node);
        const std::int64_t wave = haste_.frontier == heap ? from.at.spent.ticks() : from.wave + 1;
        for (std::size_t done = 0; done < arcs.size(); ++done) {
            // What is put on the stack last is visited first.
            const std::size_t place = haste_.frontier == recursion ? arcs.size() - 1 - done : done;
            const StepGraph::Arc& arc = arcs[place < order_->size() ? (*order_)[place] : place];
            if (!arc.price.is_finite()) {
                continue;
            }
            const Footing to = StepGraph::after(from.at, arc);
            const bool affordable = graph_.affords(from.at, to);
            if (affordable || haste_.marks_unaffordable) {
                offer({to, affordable, wave});
            }
        }
    }

    StepGraph& graph_;
    Haste haste_;
    const Evidence* guide_;
    std::stop_token cancel_;
    const NeighbourOrder* order_ = nullptr;
    std::size_t run_ = 0;
    std::size_t effort_ = 0;
    std::size_t agreed_ = 0;
    bool contradicted_ = false;
    std::vector<Visit> visits_; ///< By node.
    std::deque<Arrival> pending_;
    std::vector<Footing> reached_;
};

/// Tries the usual orders, and then improves on the best by moving one direction at a time.
class OrderFinder {
public:
    OrderFinder(HastySearch& search, const Evidence& guide)
        : search_{search}, perfect_{guide.dump().cells.size(), true} {}

    NeighbourOrder find(Grid grid) && {
        const std::vector<NeighbourOrder> usual = usual_orders(grid);
        best_ = usual.front();
        for (const NeighbourOrder& order : usual) {
            consider(order);
        }
        for (NeighbourOrder from; grid == Grid::square8 && from != best_;) {
            from = best_;
            consider_all_near(from);
        }
        return std::move(best_);
    }

private:
    void consider(const NeighbourOrder& order) {
        if (score_ == perfect_ || search_.effort() > most_visits_to_find_order) {
            return;
        }
        if (const HastySearch::Agreement score = search_.agreement_in(order); score > score_) {
            score_ = score;
            best_ = order;
        }
    }

    void consider_all_near(const NeighbourOrder& from) {
        for (const std::size_t direction : from) {
            for (std::ptrdiff_t place = 0; place < std::ssize(from); ++place) {
                NeighbourOrder order = from;
                std::erase(order, direction);
                order.insert(order.begin() + place, direction);
                consider(order);
            }
        }
    }

    HastySearch& search_;
    HastySearch::Agreement perfect_;
    HastySearch::Agreement score_{};
    NeighbourOrder best_;
};

std::vector<NeighbourOrder> rings_and_scans_of_eight() {
    NeighbourOrder ring{2, 6, 1, 5, 3, 7, 0, 4};                  // Clockwise from the north.
    std::vector<NeighbourOrder> orders{{4, 2, 6, 0, 1, 7, 3, 5},  // Row by row,
                                       {4, 0, 7, 2, 3, 6, 1, 5},  // column by column,
                                       {7, 3, 5, 0, 1, 4, 2, 6},  // and both of them
                                       {7, 0, 4, 3, 2, 5, 1, 6}}; // from the bottom.
    for (std::size_t turned = 0; turned < ring.size(); ++turned) {
        orders.push_back(ring);
        std::rotate(ring.begin(), ring.begin() + 1, ring.end());
    }
    for (const NeighbourOrder& order : std::vector{orders}) {
        orders.emplace_back(order.rbegin(), order.rend());
    }
    return orders;
}

} // namespace

std::vector<NeighbourOrder> usual_orders(Grid grid) {
    std::vector<NeighbourOrder> orders;
    if (grid == Grid::square8) {
        orders = rings_and_scans_of_eight();
    }
    NeighbourOrder order(neighbours(grid, {}).size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    const auto diagonals = grid == Grid::square8 ? order.begin() + 4 : order.end();
    do {
        orders.push_back(order);
    } while (std::next_permutation(order.begin(), diagonals) ||
             std::next_permutation(diagonals, order.end()));
    return orders;
}

Listing search_hastily(StepGraph& graph, Haste haste, const NeighbourOrder& order,
                       const std::stop_token& cancel) {
    return HastySearch{graph, haste, nullptr, cancel}.listing_in(order);
}

Listing search_hastily(StepGraph& graph, Haste haste, const Evidence& guide,
                       const std::stop_token& cancel) {
    HastySearch search{graph, haste, &guide, cancel};
    const NeighbourOrder order = OrderFinder{search, guide}.find(graph.mover().body().grid);
    return search.listing_in(order);
}

} // namespace rangelab::analysis
