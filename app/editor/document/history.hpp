#pragma once

#include "editor/document/map_diff.hpp"

#include <deque>
#include <optional>
#include <string>

namespace rangelab::editor {

/// Names something that a feature keeps beside the map, such as whose turn it is, so that undo and
/// redo bring the right one back. It is never saved.
enum class Mark : std::uint32_t {};

/// The steps that can be undone and redone, oldest first. When they outgrow the memory limit the
/// oldest are forgotten; the newest always stays.
class History {
public:
    static constexpr std::size_t default_memory_limit = std::size_t{128} << 20U; ///< Bytes.

    explicit History(std::size_t memory_limit = default_memory_limit)
        : memory_limit_{memory_limit} {}

    std::size_t size() const { return steps_.size(); }
    /// How many of the steps are in effect. Those from here on can be redone.
    std::size_t position() const { return position_; }
    const std::string& label(std::size_t step) const { return steps_.at(step).label; }
    /// Bytes.
    std::size_t footprint() const { return footprint_; }

    /// That of the latest step in effect that gave one.
    Mark mark() const { return mark_; }

    /// Forgets what could be redone.
    void record(std::string label, MapDiff diff, std::optional<Mark> mark = {});
    /// Undoes or redoes steps on `map` until `position` of them are in effect.
    void travel(io::Map& map, std::size_t position);

private:
    struct Entry {
        std::string label;
        MapDiff diff;
        Mark set_aside;
    };

    std::deque<Entry> steps_;
    Mark mark_{};
    std::size_t position_ = 0;
    std::size_t footprint_ = 0;
    std::size_t memory_limit_;
};

} // namespace rangelab::editor
