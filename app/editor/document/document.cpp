#include "editor/document/document.hpp"

#include <rangelab/edits/sharing.hpp>

namespace rangelab::editor {
namespace {

io::Map map_after(const io::Map& base, const MapChange& change) {
    io::Map changed = base;
    change(changed);
    edits::share_changes(base, changed);
    return changed;
}

} // namespace

Document::Document(io::Map map, History history)
    : state_{checked(std::move(map))}, history_{std::move(history)}, saved_{state_.map} {}

Document::State Document::checked(io::Map map) {
    Snapshot snapshot{map.scenario};
    return {std::move(map), std::move(snapshot)};
}

void Document::edit(const std::string& label, const MapChange& change) {
    if (gesture_) {
        change_from(state_.map, change);
        return;
    }
    io::Map changed = map_after(state_.map, change);
    if (changed != state_.map) {
        State next = checked(std::move(changed));
        history_.record(label, MapDiff{state_.map, next.map});
        adopt(std::move(next));
    }
}

void Document::edit(const std::string& label, Mark mark, const MapChange& change) {
    commit();
    io::Map changed = map_after(state_.map, change);
    State next = checked(std::move(changed));
    history_.record(label, MapDiff{state_.map, next.map}, mark);
    adopt(std::move(next));
}

void Document::begin_gesture(std::string label) {
    commit();
    gesture_ = Gesture{std::move(label), state_};
}

void Document::redo_gesture(const MapChange& change) {
    if (gesture_) {
        change_from(gesture_->before.map, change);
    }
}

void Document::change_from(const io::Map& base, const MapChange& change) {
    io::Map changed = map_after(base, change);
    if (changed != state_.map) {
        adopt(checked(std::move(changed)));
    }
}

void Document::commit() {
    if (gesture_ && gesture_->before.map != state_.map) {
        history_.record(std::move(gesture_->label), MapDiff{gesture_->before.map, state_.map});
    }
    gesture_.reset();
}

void Document::roll_back() {
    if (gesture_) {
        adopt(std::move(gesture_->before));
        gesture_.reset();
    }
}

void Document::undo() {
    commit();
    if (can_undo()) {
        travel(history_.position() - 1);
    }
}

void Document::redo() {
    commit();
    travel(history_.position() + 1);
}

void Document::travel(std::size_t position) {
    commit();
    if (std::min(position, history_.size()) != history_.position()) {
        io::Map map = state_.map;
        history_.travel(map, position);
        adopt(checked(std::move(map)));
    }
}

void Document::mark_saved(io::Map saved) {
    saved_ = std::move(saved);
    modified_ = saved_ != state_.map;
}

void Document::mark_unsaved() {
    saved_.reset();
    modified_ = true;
}

Document Document::fork(const io::Variant* variant) const {
    io::Map map = state_.map;
    if (variant != nullptr) {
        map.scenario = io::under_variant(std::move(map.scenario), *variant);
    }
    Document copy{std::move(map)};
    copy.revisions_issued_ = revisions_issued_;
    copy.revision_ = Revision{++*revisions_issued_};
    return copy;
}

void Document::adopt(State state) {
    state_ = std::move(state);
    revision_ = Revision{++*revisions_issued_};
    modified_ = saved_ != state_.map;
}

} // namespace rangelab::editor
