#pragma once

#include "render/pieces.hpp"

namespace rangelab::editor {

/// A snapshot as a key: equal only to its own copies.
struct SnapshotKey {
    Snapshot snapshot;

    friend bool operator==(const SnapshotKey& a, const SnapshotKey& b) {
        return a.snapshot.same_as(b.snapshot);
    }
};

/// All that a piece of the readings depends on, as a key.
struct Standpoint {
    Standpoint(Snapshot snapshot, const render::View& whole_view,
               const render::Piece& piece = render::range_piece)
        : state{std::move(snapshot)}, view{piece.inputs_of(whole_view)} {}

    std::optional<Mover> mover() const { return render::mover_of(state.snapshot, view); }
    friend bool operator==(const Standpoint&, const Standpoint&) = default;

    SnapshotKey state;
    render::View view;
};

} // namespace rangelab::editor
