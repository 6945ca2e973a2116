#include "editor/document/history.hpp"
#include <utility>

namespace rangelab::editor {

void History::record(std::string label, MapDiff diff, std::optional<Mark> mark) {
    for (; steps_.size() > position_; steps_.pop_back()) {
        footprint_ -= steps_.back().diff.footprint();
    }
    footprint_ += diff.footprint();
    steps_.push_back(
        {std::move(label), std::move(diff), std::exchange(mark_, mark.value_or(mark_))});
    for (; footprint_ > memory_limit_ && steps_.size() > 1; steps_.pop_front()) {
        footprint_ -= steps_.front().diff.footprint();
    }
    position_ = steps_.size();
}

void History::travel(io::Map& map, std::size_t position) {
    const auto flip = [&](Entry& step) {
        step.diff.flip(map);
        std::swap(step.set_aside, mark_);
    };
    while (position_ > position) {
        flip(steps_[--position_]);
    }
    while (position_ < std::min(position, steps_.size())) {
        flip(steps_[position_++]);
    }
}

} // namespace rangelab::editor
