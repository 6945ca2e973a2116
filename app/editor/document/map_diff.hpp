#pragma once

#include <rangelab/io/map.hpp>

#include <memory>
#include <vector>

namespace rangelab::editor {

/// What one edit changed, and nothing else: runs of cells, and the stretch of each table that
/// differs.
class MapDiff {
public:
    /// O(table entries + cells in the chunks that were painted).
    MapDiff(const io::Map& before, const io::Map& after);
    MapDiff(MapDiff&& other) noexcept;
    MapDiff& operator=(MapDiff&& other) noexcept;
    ~MapDiff();

    /// Turns `after` into `before` at the first call, back again at the second, and so on.
    void flip(io::Map& map);

    /// An estimate of the memory held, in bytes.
    std::size_t footprint() const { return footprint_; }

    class Part;

private:
    std::vector<std::unique_ptr<Part>> parts_;
    std::size_t footprint_ = sizeof(MapDiff);
};

} // namespace rangelab::editor
