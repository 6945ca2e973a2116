#pragma once

#include "render/artwork/backdrop.hpp"

#include <map>
#include <unordered_map>

namespace rangelab::render {

/// A unit's pictures, bottom first, placed from the centre of its cell.
using UnitFigure = std::vector<importers::Decal>;

/// The look that an imported map has in its own game. It is made from the source and never saved,
/// and stays good while the map is edited: see `Dressing`. Immutable, so threads may share it.
class Artwork {
public:
    /// `import` is what `source` gave. O(tiles + board area + texels).
    Artwork(const importers::SourceMap& source, const importers::Import& import,
            const std::stop_token& cancel);

    const Backdrop& backdrop() const { return backdrop_; }
    /// For the camera of every picture that shows it.
    const Projection& projection() const { return projection_; }
    /// False once the map has been given cells of another shape.
    bool suits(Grid grid) const;

    /// The unit's own, or else that of the first with its team and profile; null if there is none.
    const UnitFigure* figure_of(const Unit& unit) const;

private:
    friend class Dressing;

    void find_relief(const importers::SourceMap& source, const io::ImportMapping& mapping);
    void find_usual_stacks();
    void find_figures(const importers::Scenery& scenery, const importers::Import& import);

    Board board_; ///< As it was imported.
    Backdrop backdrop_;
    Projection projection_;
    /// The terrain that the level's background shows, so that it needs no tile.
    std::optional<TerrainIndex> background_terrain_;
    bool has_bare_cells_ = false;
    /// By terrain, and then by lift: the stack that most of its cells have.
    std::vector<std::map<float, Stack>> usual_stacks_;
    std::unordered_map<UnitId, UnitFigure> figures_;
    std::map<std::pair<TeamId, ProfileId>, UnitId> models_;
};

/// Null if the source was read without scenery, or none of its pictures is there.
std::shared_ptr<const Artwork> artwork_of(const importers::SourceMap& source,
                                          const importers::Import& import,
                                          const std::stop_token& cancel = {});

/// The artwork's, or for null the plain one.
Projection projection_of(const Artwork* artwork);

} // namespace rangelab::render
