#pragma once

#include "editor/session/editor.hpp"

namespace rangelab::editor {

/// The map's named regions. They are drawn with the selection tools, and move with the ground.
class Regions final : public Feature {
public:
    static constexpr std::string_view page = "Regions";

    explicit Regions(Editor& editor);

    /// Adds one with these cells to `map`, under an id that is free. Throws `Error` past the limit.
    static io::RegionId add(io::Map& map, const CellSet& cells, std::string_view name = "region");

    /// Asks for its name.
    void make_of_selection();
    void rename(const io::RegionId& id, const std::string& name);
    void select(const io::RegionId& id);
    void reshape_to_selection(const io::RegionId& id);
    /// Its expectations stay, and fail.
    void remove(const io::RegionId& id);

    void annotate(Picture& picture) override;

private:
    std::shared_ptr<const std::vector<io::NamedRegion>> shown_;
};

} // namespace rangelab::editor
