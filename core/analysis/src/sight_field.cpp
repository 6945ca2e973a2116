#include "sight_field.hpp"

#include "sight_blockers.hpp"

#include <rangelab/base/progress.hpp>
#include <rangelab/board/detail/hex.hpp>

#include <array>
#include <span>

namespace rangelab::analysis {
namespace {

using detail::Axial;

/// A sight line blends steps in two directions. Its slope is the share that go in the second, so
/// after `k` steps it is on the cell `s` of the way across if that lies within ½ of `k` × slope.
struct Slope {
    std::int32_t across = 0;
    std::int32_t steps = 1;

    static Slope before(std::int32_t s, std::int32_t k) { return {2 * s - 1, 2 * k}; }

    /// The `s` that it is on after `k` steps. It is from 0 to 1.
    std::int32_t cell_after(std::int32_t k) const { return (2 * k * across + steps) / (2 * steps); }

    friend bool operator<(Slope a, Slope b) {
        return std::int64_t{a.across} * b.steps < std::int64_t{b.across} * a.steps;
    }
};

/// The slopes strictly between two that nothing has blocked so far. A line on either limit is clear
/// too, since it may shift by a hair.
struct Beam {
    Slope low;
    Slope high;

    bool is_open() const { return low < high; }
    bool touches(Slope slope) const { return !(slope < low) && !(high < slope); }
};

struct Sector {
    Axial main;
    Axial side;
};

std::span<const Sector> sectors_of(Grid grid) {
    static constexpr std::array<Sector, 4> squares{
        {{{1, 0}, {0, 1}}, {{-1, 0}, {0, 1}}, {{1, 0}, {0, -1}}, {{-1, 0}, {0, -1}}}};
    static constexpr std::array<Sector, 6> hexes{{{{1, 0}, {0, 1}},
                                                  {{0, 1}, {-1, 1}},
                                                  {{-1, 1}, {-1, 0}},
                                                  {{-1, 0}, {0, -1}},
                                                  {{0, -1}, {1, -1}},
                                                  {{1, -1}, {1, 0}}}};
    return is_hex(grid) ? std::span<const Sector>{hexes} : squares;
}

/// Finds the marked cells that are `in_sight` of a cell, within a window of the board.
class ShadowCaster {
public:
    enum Flag : std::uint8_t { stop_part = 1, target = 2, surveyed = 4, opaque = 8, fenced = 16 };

    ShadowCaster(const StepRules& rules, CellRect window)
        : snapshot_{rules.snapshot()}, board_{&rules.scenario().board}, grid_{board_->grid},
          lattice_{lattice_around(window)}, window_{window}, flags_(lattice_.area()) {}

    std::uint8_t& flags(Cell cell) { return flags_[lattice_.index_of(in_lattice(cell))]; }

    /// Calls `found(Cell)` for the cells in view that have the flag, out to `distance` at least and
    /// some more than once, until it answers true. So does this, then.
    template <class Found> bool cast(Cell eye, std::int32_t distance, Flag wanted, Found found) {
        if ((flags(eye) & wanted) != 0 && found(eye)) {
            return true;
        }
        eye_ = in_lattice(eye);
        const std::int32_t steps = grid_ == Grid::square8 ? 2 * distance : distance;
        for (const Sector& sector : sectors_of(grid_)) {
            sector_ = sector;
            pending_.assign(1, {{{0, 1}, {1, 1}}, 1});
            while (!pending_.empty()) {
                const Beam beam = pending_.back().beam;
                const std::int32_t k = first_of_note(beam, pending_.back().k, steps, wanted);
                pending_.pop_back();
                if (k <= steps && advance(beam, k, wanted, found)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    /// Axial on hexes, so that each direction is a fixed offset.
    Cell in_lattice(Cell cell) const {
        const Axial place = is_hex(grid_) ? detail::to_axial(grid_, cell) : Axial{cell.x, cell.y};
        return {place.q, place.r};
    }
    /// With room for the cells just outside, where beams end.
    CellRect lattice_around(CellRect window) const {
        const Cell first = window.origin;
        const Cell last = window.last();
        return CellRect::spanning(in_lattice(first), in_lattice(last))
            .united(
                CellRect::spanning(in_lattice({first.x, last.y}), in_lattice({last.x, first.y})))
            .grown(3);
    }

    /// A beam that has yet to go through the cells `k` steps away.
    struct Front {
        Beam beam;
        std::int32_t k = 0;
    };

    /// The first distance from `k` on at which the beam meets a cell that is not known to be clear
    /// and unwanted, or one past `steps`. A long cast spends nearly all its time here.
    std::int32_t first_of_note(Beam beam, std::int32_t k, std::int32_t steps, Flag wanted) const {
        const unsigned telling = unsigned{wanted} | surveyed | opaque | fenced;
        const std::uint8_t* const eye = &flags_[lattice_.index_of(eye_)];
        const std::ptrdiff_t ahead = sector_.main.q + sector_.main.r * lattice_.width;
        const std::ptrdiff_t across = sector_.side.q + sector_.side.r * lattice_.width - ahead;
        for (; k <= steps; ++k) {
            const std::int32_t last = beam.high.cell_after(k);
            for (std::int32_t s = beam.low.cell_after(k); s <= last; ++s) {
                if ((eye[k * ahead + s * across] & telling) != surveyed) {
                    return k;
                }
            }
        }
        return k;
    }

    Cell cell_at(std::int32_t s, std::int32_t k) const {
        const Axial place{eye_.x + (k - s) * sector_.main.q + s * sector_.side.q,
                          eye_.y + (k - s) * sector_.main.r + s * sector_.side.r};
        return is_hex(grid_) ? detail::from_axial(grid_, place) : Cell{place.q, place.r};
    }

    std::uint8_t survey(Cell cell) {
        if (!window_.contains(cell)) {
            return opaque;
        }
        std::uint8_t& known = flags(cell);
        if ((known & surveyed) == 0) {
            const bool has_fence =
                !board_->edges.empty() &&
                std::ranges::any_of(snapshot_.edges_at(cell), [&](EdgeIndex edge) {
                    return edge_blocks_sight(snapshot_, edge);
                });
            known = static_cast<std::uint8_t>(
                known | surveyed | (has_fence ? fenced : 0) |
                (cell_blocks_sight(snapshot_, *board_, cell) ? opaque : 0));
        }
        return known;
    }

    /// The part of a beam that gets into a cell: lines come from one of two cells before it.
    Beam entering(Beam beam, std::int32_t s, std::int32_t k, bool has_fence) const {
        beam = {std::max(beam.low, Slope::before(s, k)),
                std::min(beam.high, Slope::before(s + 1, k))};
        if (has_fence) {
            const Cell cell = cell_at(s, k);
            const Slope parting = k == 1 ? Slope{s, 1} : Slope::before(s, k - 1);
            if (s > 0 && side_blocks_sight(snapshot_, cell_at(s - 1, k - 1), cell)) {
                beam.low = std::max(beam.low, parting);
            }
            if (s < k && side_blocks_sight(snapshot_, cell_at(s, k - 1), cell)) {
                beam.high = std::min(beam.high, parting);
            }
        }
        return beam;
    }

    /// Takes a beam through the cells `k` steps away, and leaves what passes them in `pending_`.
    template <class Found> bool advance(Beam beam, std::int32_t k, Flag wanted, Found& found) {
        const auto keep = [&](Beam part) {
            if (part.is_open()) {
                pending_.push_back({part, k + 1});
            }
        };
        Slope lit_from = beam.low;
        for (std::int32_t s = beam.low.cell_after(k), last = beam.high.cell_after(k); s <= last;
             ++s) {
            const Cell cell = cell_at(s, k);
            const std::uint8_t known = survey(cell);
            if ((known & (wanted | opaque | fenced)) == 0) {
                continue;
            }
            const Beam inside = entering(beam, s, k, (known & fenced) != 0);
            if ((known & wanted) != 0 && inside.is_open() && inside.touches({s, k}) &&
                found(cell)) {
                return true;
            }
            if ((known & (opaque | fenced)) != 0) {
                keep({lit_from, std::min(beam.high, Slope::before(s, k))});
                lit_from = Slope::before(s + 1, k);
                if ((known & opaque) == 0) {
                    keep(inside);
                }
            }
        }
        keep({lit_from, beam.high});
        return false;
    }

    Snapshot snapshot_;
    const Board* board_;
    Grid grid_;
    CellRect lattice_;
    CellRect window_;
    std::vector<std::uint8_t> flags_; ///< By place in `lattice_`.
    Cell eye_;                        ///< In the lattice.
    Sector sector_;
    std::vector<Front> pending_;
};

/// Clears the flag of each target as it is seen.
class Sighting {
public:
    Sighting(const StepRules& rules, const CellSet& stops, const CellSet& targets,
             AttackRange range)
        : body_{rules.body_at({})}, stops_{&stops}, range_{range}, unseen_{targets.size()},
          caster_{rules, stops.bounds().grown(body_.size).united(targets.bounds().grown(1))} {
        for (const Cell target : targets) {
            caster_.flags(target) |= ShadowCaster::target;
        }
        for (const Cell stop : stops) {
            for (const Cell part : body_.moved_to(stop).bounds()) {
                caster_.flags(part) |= ShadowCaster::stop_part;
            }
        }
    }

    std::size_t unseen() const { return unseen_; }
    bool is_seen(Cell target) { return (caster_.flags(target) & ShadowCaster::target) == 0; }

    void look_from(Cell stop) {
        const Body body = body_.moved_to(stop);
        for (const Cell part : body.bounds()) {
            if (body.covers(part)) {
                caster_.cast(part, range_.max + girth(), ShadowCaster::target, [&](Cell target) {
                    return see_if_in_range(body, target) && unseen_ == 0;
                });
            }
        }
    }

    /// Sight is symmetric, so a target can look for a stop.
    void look_back(Cell target, std::int32_t distance) {
        if (is_seen(target)) {
            return;
        }
        caster_.cast(target, distance + girth(), ShadowCaster::stop_part, [&](Cell part) {
            for (const Cell stop : CellRect{part, 1, 1}.grown(body_.size - 1)) {
                const Body body = body_.moved_to(stop);
                if (body.covers(part) && stops_->contains(stop) && see_if_in_range(body, target)) {
                    return true;
                }
            }
            return false;
        });
    }

private:
    /// How much farther than the nearest part another can be.
    std::int32_t girth() const { return 2 * (body_.size - 1); }

    bool see_if_in_range(const Body& body, Cell target) {
        const std::int32_t distance = body.distance_to(target);
        if (distance < range_.min || distance > range_.max) {
            return false;
        }
        caster_.flags(target) ^= ShadowCaster::target;
        --unseen_;
        return true;
    }

    Body body_;
    const CellSet* stops_;
    AttackRange range_;
    std::size_t unseen_;
    ShadowCaster caster_;
};

} // namespace

CellSet targets_in_sight(const StepRules& rules, const CellSet& stops, const CellSet& targets,
                         AttackRange range, const std::stop_token& cancel) {
    Sighting sighting{rules, stops, targets, range};
    const auto look_back = [&](std::int32_t distance) {
        for (const Cell target : targets) {
            base::throw_if_cancelled(cancel);
            sighting.look_back(target, distance);
        }
    };
    // Where stops are thick on the ground, most targets have one at about the least distance.
    if (targets.size() <= 8 * stops.size()) {
        look_back(std::min(range.max, range.min + 1));
    }
    std::size_t stops_left = stops.size();
    for (const Cell stop : stops) {
        base::throw_if_cancelled(cancel);
        if (sighting.unseen() < stops_left--) {
            look_back(range.max);
            break;
        }
        sighting.look_from(stop);
    }
    return cells_where(targets, [&](Cell target) { return sighting.is_seen(target); });
}

} // namespace rangelab::analysis
