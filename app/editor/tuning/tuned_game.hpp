#pragma once

#include "editor/game/game_keeper.hpp"

#include <rangelab/analysis/fit.hpp>

namespace rangelab::editor {

/// The maps whose expectations an edit in the current tab has to answer to: its own, and the others
/// of its rulebook, with their unsaved edits.
class TunedGame {
public:
    struct Maps {
        analysis::TunedMaps tuned;       ///< Its `home` is the current map.
        std::vector<std::string> names;  ///< One for each of those.
        std::vector<std::string> paths;  ///< The same; empty for one that has no file.
        std::vector<std::string> unread; ///< The names of those that cannot be read.
        Cost natural_step;

        bool has_expectations() const;
    };
    using Shared = std::shared_ptr<const Maps>;

    TunedGame(Editor& editor, GameKeeper& keeper) : editor_{editor}, keeper_{keeper} {}

    /// The same object for as long as nothing in it changes, so it serves as a job's key.
    Shared maps();
    /// Goes to one of `maps`. If it cannot, the user is told and the answer is false.
    bool open(std::size_t position);

private:
    using Key = std::tuple<TabId, Revision, std::shared_ptr<const io::Game>>;

    Editor& editor_;
    GameKeeper& keeper_;
    std::optional<Key> key_;
    Shared maps_;
};

} // namespace rangelab::editor
