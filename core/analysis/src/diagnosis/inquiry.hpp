#pragma once

#include "levers.hpp"
#include "theories.hpp"
#include "trial_ground.hpp"

namespace rangelab::analysis {

/// How a game with one more theory in it compares with the dump.
struct Trial {
    Theory theory;
    std::size_t mismatches_left = 0;
    double weight_left = 0; ///< The same, but a mismatch counts more the nearer the start it is.
    std::optional<Cell> proof{}; ///< The nearest mismatch that is gone.
    std::size_t question = 0;    ///< Trials of one question exclude each other.
};

/// Tries single theories on top of one that is taken for granted, or of none.
class Inquiry {
public:
    /// The mover, the evidence and the player must outlive it.
    Inquiry(const Mover& mover, const Evidence& evidence, GamePlayer& player, CellRect area);
    Inquiry(const Inquiry&) = delete;
    Inquiry& operator=(const Inquiry&) = delete;
    ~Inquiry() = default;

    /// Sets the puzzle to what `granted` leaves unexplained. Call it before the others.
    void grant(std::optional<Theory> granted);
    const Puzzle& puzzle() const { return puzzle_; }

    /// Each value of each setting that fits, one form of each mistake that does, and every other
    /// theory that accounts for some mismatch.
    base::Task<std::vector<Trial>> try_everything();
    /// None if there can be no such game.
    std::optional<Trial> try_theory(const Theory& theory);

private:
    ImaginedGame imagine(const Mover& mover, const Theory* theory) const;
    CellMap<Mismatch> mismatches_with(const Theory* theory);
    void find_witnesses();
    std::int32_t distance_from_start(Cell cell) const;

    std::vector<Lever> levers() const;
    /// True if it fits.
    bool note(const Theory& theory);
    void question(const Lever& lever);
    /// `sense` is 1 if turning the dial up shrinks the range, and -1 if it widens it.
    void turn(const Dial& dial, std::int32_t sense);
    std::vector<Cost> likely_values(const Dial& dial, std::int32_t sense);

    const Mover* mover_;
    GamePlayer* player_;
    TrialGround ground_;
    std::optional<Theory> granted_;
    Puzzle puzzle_;
    Cost ceiling_; ///< No price or move above this makes a difference to the dumped cells.
    std::vector<Trial> trials_;
    std::size_t question_ = 0;
};

} // namespace rangelab::analysis
