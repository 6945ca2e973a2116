#pragma once

#include <rangelab/analysis/what_if.hpp>

#include <optional>

namespace rangelab::analysis {

/// Tries changes on a copy of a large map that has no edges or objects far from the mover, and no
/// unused profiles, so that each takes a time that follows what is near. Edges and objects only
/// hinder: what cannot be reached in the copy cannot be reached at all.
class TrialGround {
public:
    /// `area` holds all that the changes are about. The mover must outlive it. O(table entries).
    TrialGround(const Mover& mover, CellRect area);

    /// What `search(Mover)` gives. `extent(result)` holds every cell that the result passes
    /// through; if that leaves the copy's ground, the whole map is searched.
    template <class Search, class Extent> auto attempt(Search search, Extent extent) const {
        if (lighter_) {
            auto result = search(*lighter_);
            if (faithful_.united(extent(result)) == faithful_) {
                return result;
            }
        }
        return search(*mover_);
    }
    /// The same with the change made.
    template <class Search, class Extent>
    auto attempt(const Change& change, Search search, Extent extent) const {
        return attempt([&](const Mover& mover) { return search(with_change(mover, change)); },
                       extent);
    }

private:
    const Mover* mover_;
    CellRect faithful_; ///< Where the copy judges every step as the map does.
    std::optional<Mover> lighter_;
};

} // namespace rangelab::analysis
