#pragma once

#include "render/artwork/atlas.hpp"
#include "render/artwork/tile_stacks.hpp"
#include "render/camera.hpp"

#include <rangelab/importers/mapping.hpp>

#include <functional>
#include <optional>

namespace rangelab::render {

/// A source's scenery without its units, ready to be drawn at any zoom. Immutable.
class Backdrop {
public:
    /// The source must have scenery. O(tiles + board area + texels).
    Backdrop(const importers::SourceMap& source, const importers::Import& import,
             const std::stop_token& cancel);

    /// With level ground.
    const Projection& projection() const { return projection_; }
    /// The source's pixels to a cell's width: the zoom at which it has its own size.
    double own_zoom() const { return own_zoom_; }
    /// Of all that is drawn, once it is projected.
    WorldBox extent() const;
    const TileStacks& stacks() const { return stacks_; }

    /// Whether so many tiles are in sight, if they cover `cells` too, that one picture of the whole
    /// must stand in for them.
    bool is_crowded(const Camera& camera, CellRect cells) const;
    /// The level's own colour behind its cells, if it has one.
    void draw_background(DrawList& list, const Camera& camera) const;
    /// Tile by tile, with the stacks that `stack_at` gives for its own cells and for `cells`.
    void draw_layers(DrawList& list, const Camera& camera, CellRect cells,
                     const std::function<Stack(Cell)>& stack_at) const;
    /// As the source has it, in a bounded number of shapes.
    void draw_whole(DrawList& list, const Camera& camera) const;

    /// With the decals' 0,0 on `anchor`, and `scale` pixels to one of the source's.
    void draw_decal(DrawList& list, const importers::Decal& decal, WorldPoint anchor, double scale,
                    float opacity = 1) const;
    /// As large as fits in the box, clear margins aside. There must be at least one.
    void draw_fitted(DrawList& list, std::span<const importers::Decal> decals, Box box) const;
    /// Bottom first.
    std::vector<importers::Decal> decals_of(Stack stack) const;

private:
    struct Piece {
        importers::Decal decal;
        WorldBox bounds;
    };
    struct PlacedStack {
        WorldPoint centre; ///< In the source's pixels, like every box here.
        Stack stack{};
    };

    void gather_pieces(const importers::Scenery& scenery, const importers::Import& import);
    void measure(CellRect board);
    void draw_overview(const std::stop_token& cancel);
    double shapes_for(double cells) const;
    WorldBox source_pixels_in(const Camera& camera) const;
    /// Where the centre of a cell must lie for its tiles to reach into `sight`.
    WorldBox centres_reaching(WorldBox sight) const;
    CellRect cells_reaching(WorldBox sight) const;
    std::vector<PlacedStack> stacks_in(WorldBox sight, CellRect cells,
                                       const std::function<Stack(Cell)>& stack_at) const;

    importers::SceneryLattice lattice_;
    WorldPoint order_; ///< 1 or -1 each way: the direction in which tiles are drawn.
    std::optional<Color> background_;
    std::vector<importers::Decal> decals_;
    CellRect declared_; ///< The cells that have the background.
    double own_zoom_;
    Projection projection_;
    TileStacks stacks_;
    Atlas atlas_;
    std::vector<WorldBox> shown_parts_;
    std::vector<std::vector<Piece>> pieces_; ///< By layer.
    std::size_t piece_count_ = 0;
    WorldBox reach_{}; ///< Of any tile, from the centre of its cell.
    WorldBox extent_{};
    std::optional<Atlas> overview_;
    WorldBox overview_extent_{};
};

} // namespace rangelab::render
