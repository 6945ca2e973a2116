#pragma once

#include "support/pictures.hpp"

#include <rangelab/importers/scenery.hpp>

#include <array>
#include <functional>
#include <map>

namespace rangelab::importers {

/// A tile is transposed first, and then mirrored.
struct Flips {
    bool horizontal = false;
    bool vertical = false;
    bool transposed = false;

    friend auto operator<=>(Flips, Flips) = default;
};

/// Upright, with its middle on 0,0.
Decal centred_decal(PictureIndex picture, Point size, Pixel tint);
/// With its corners where `map`, which keeps lines straight, puts them.
Decal mapped(Decal decal, const std::function<Point(Point)>& map);
Decal moved(Decal decal, Point offset);
/// These two work round 0,0.
Decal flipped(const Decal& decal, Flips flips);
Decal turned(const Decal& decal, double degrees);

inline constexpr Pixel no_tint{255, 255, 255, 255};
/// `tint` times these shares, each held from 0 to 1.
Pixel multiplied(Pixel tint, std::array<double, 4> shares);

/// Gathers a `Scenery` from places in a tool's own pixels. What is not a number, or absurdly far
/// away, is left out. Past a limit it throws `Error`.
class SceneryBuilder {
public:
    explicit SceneryBuilder(SourceBuilder& source) : source_{&source} {}

    Scenery& scenery() { return draft_.scenery; }

    /// Comes first. `to_pixels` takes a place that is measured in cells.
    void lay_out(Grid grid, const std::function<Point(Point)>& to_pixels);

    /// With no image, it is one that is missing.
    PictureIndex picture_of(const std::optional<TileImage>& image);
    /// Looks at the file if the image does not say. 0,0 if that is missing.
    Point size_of(const std::optional<TileImage>& image);

    /// `decal` is placed from `anchor`. The tile belongs to the cell `lift` pixels below that.
    void add_tile(SceneryLayer& layer, Decal decal, Point anchor, double lift = 0);
    void add_piece(SceneryLayer& layer, SceneryPiece piece);
    void add_layer(SceneryLayer layer);
    /// Call for each piece or node that is looked at: instances let a small file have a great many.
    void expect_part();

    SceneryDraft take();

private:
    using DecalKey = std::array<std::int64_t, 8>;

    /// `decal` is placed from the grid's 0,0.
    void count_area(const Decal& decal);

    SourceBuilder* source_;
    SceneryDraft draft_;
    Point origin_;
    std::size_t parts_ = 0;
    double area_ = 0; ///< Of all that is drawn, which lies between the next two.
    Point least_;
    Point most_;
    std::map<ImageKey, PictureIndex> pictures_;
    std::map<std::filesystem::path, Point> sizes_;
    std::map<DecalKey, DecalIndex> decals_;
};

/// Runs `read` if scenery was asked for. An `Error` from it costs the level its artwork, with a
/// warning, and nothing else.
void read_scenery(SourceBuilder& source, const std::function<void(SceneryBuilder&)>& read);

} // namespace rangelab::importers
