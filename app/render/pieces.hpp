#pragma once

#include "render/readings.hpp"

#include <array>
#include <functional>
#include <span>

/// How the readings follow from a snapshot and a view, one piece at a time.
namespace rangelab::render {

/// Puts a piece in its place. Empty if there is nothing to show.
using Reading = std::function<void(Readings&)>;

struct PieceRequest {
    Snapshot snapshot;
    View view;
    Readings known;      ///< With the pieces that this one needs, where they gave anything.
    RangeSolver& solver; ///< The piece's alone until its task ends.
    std::stop_token cancel;
};

struct Piece {
    bool (*is_shown)(const View& view);
    /// The view with everything that the piece does not depend on reset. For one snapshot, equal
    /// inputs give an equal piece, so this is the key to cache it by.
    View (*inputs_of)(const View& view);
    base::Task<Reading> (*read)(PieceRequest request);
    std::array<const Piece*, 2> needs{}; ///< Null where there are fewer.
};

extern const Piece range_piece;
extern const Piece mobility_piece;

/// Each comes after those that it needs.
std::span<const Piece* const> all_pieces();

/// Whether the view draws the piece, or another that needs it.
bool is_needed(const Piece& piece, const View& view);

} // namespace rangelab::render
