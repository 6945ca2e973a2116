#pragma once

#include "editor/document/history.hpp"

#include <rangelab/movement/snapshot.hpp>

#include <functional>
#include <optional>

namespace rangelab::editor {

/// Names one state of a document or of its forks. Never reused, not even by undo, so anything
/// derived under an equal revision is still right.
enum class Revision : std::uint64_t {};

using MapChange = std::function<void(io::Map&)>;

/// A map being edited. It is always valid, and records each edit's difference by itself, so no tool
/// holds undo code. An edit to an entry that comes from the rulebook changes the map's copy of
/// that.
class Document {
public:
    /// Throws `Error` if the map is not valid.
    explicit Document(io::Map map, History history = History{});

    /// References into the map last until the next change.
    const io::Map& map() const { return state_.map; }
    const Scenario& scenario() const { return state_.map.scenario; }
    const Snapshot& snapshot() const { return state_.snapshot; }
    Revision revision() const { return revision_; }

    /// One undoable step, or part of the open gesture. Changing nothing records nothing. If
    /// `change` throws, or leaves the map invalid (an `Error`), the document stays as it was.
    void edit(const std::string& label, const MapChange& change);
    /// A step of its own that also sets the history's mark, even if the map stays the same.
    void edit(const std::string& label, Mark mark, const MapChange& change);

    /// Makes the edits from here to `commit` one step. Commits any gesture that was open.
    void begin_gesture(std::string label);
    bool in_gesture() const { return gesture_.has_value(); }
    /// Replaces what the open gesture has done so far, as dragging out a shape does. What shows is
    /// then exactly what `commit` keeps.
    void redo_gesture(const MapChange& change);
    /// Both do nothing unless a gesture is open.
    void commit();
    void roll_back();

    const History& history() const { return history_; }
    bool can_undo() const { return history_.position() > 0; }
    bool can_redo() const { return history_.position() < history_.size(); }
    void undo();
    void redo();
    /// Undoes or redoes until `position` steps are in effect.
    void travel(std::size_t position);

    /// Whether the map differs from the one last marked as saved, which at first is the one given.
    bool is_modified() const { return modified_; }
    void mark_saved() { mark_saved(state_.map); }
    /// For a file that now holds, or reads as, another map than this.
    void mark_saved(io::Map saved);
    const std::optional<io::Map>& saved() const { return saved_; }
    /// For a map that no file holds, such as a recovered one.
    void mark_unsaved();

    /// A copy with no history, for changes that are to be thrown away; under the variant, if given.
    Document fork(const io::Variant* variant = nullptr) const;

private:
    struct State {
        io::Map map;
        Snapshot snapshot;
    };
    struct Gesture {
        std::string label;
        State before;
    };

    static State checked(io::Map map);
    void change_from(const io::Map& base, const MapChange& change);
    void adopt(State state);

    State state_;
    std::optional<Gesture> gesture_;
    History history_;
    std::optional<io::Map> saved_;
    bool modified_ = false;
    Revision revision_{};
    std::shared_ptr<std::uint64_t> revisions_issued_ = std::make_shared<std::uint64_t>(0);
};

} // namespace rangelab::editor
