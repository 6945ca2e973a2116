#include "editor/document/history.hpp"

namespace rangelab::editor {

void History::record(std::string label, MapDiff diff) {
    for (; steps_.size() > position_; steps_.pop_back()) {
        footprint_ -= steps_.back().diff.footprint();
    }
    footprint_ += diff.footprint();
    steps_.push_back({std::move(label), std::move(diff)});
    for (; footprint_ > memory_limit_ && steps_.size() > 1; steps_.pop_front()) {
        footprint_ -= steps_.front().diff.footprint();
    }
    position_ = steps_.size();
}

void History::travel(io::Map& map, std::size_t position) {
    while (position_ > position) {
        steps_[--position_].diff.flip(map);
    }
    while (position_ < std::min(position, steps_.size())) {
        steps_[position_++].diff.flip(map);
    }
}

} // namespace rangelab::editor
