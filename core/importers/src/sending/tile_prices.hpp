#pragma once

#include "mapping/tile_meaning.hpp"
#include "sending/patching.hpp"

namespace rangelab::importers {

/// The tiles of a source's tilesets by the terrain that they become, and how to change their costs.
class TilePrices {
public:
    struct Tile {
        const TileKind* kind;
        TileBehaviour behaviour;

        /// An empty profile stands for the terrain's own cost.
        Cost cost_for(const ProfileId& profile) const;
    };

    /// `import` is what `level` gives. Reads the source again, with its unused tiles.
    TilePrices(const SourceMap& level, std::string_view text, const Import& import,
               const std::stop_token& cancel);
    TilePrices(const TilePrices&) = delete;
    TilePrices& operator=(const TilePrices&) = delete;

    const std::map<TerrainId, std::vector<Tile>>& by_terrain() const { return tiles_; }
    /// Whether some property holds the costs of this profile, or with none those of the terrains.
    bool has_costs_for(const ProfileId& profile) const { return cost_names_.contains(profile); }
    /// What makes the tile cost that. Throws an `Error` that says why nothing can.
    std::vector<ValueEdit> edits_for(const Tile& tile, const ProfileId& profile, Cost cost) const;

private:
    void sort_tiles(const SourceMap& level, const Import& import, ImportPlan plan);
    void find_wall_value(Cost wall_cost);
    ValueEdit number_edit(const TileKind& kind, const ProfileId& profile, std::string number) const;
    /// Those of its flags that say otherwise, set to `open`.
    std::vector<ValueEdit> flag_edits(const TileKind& kind, bool open) const;

    SourceMap whole_;
    std::map<ProfileId, std::vector<std::string>> cost_names_; ///< The one that counts first.
    std::map<std::string, bool> flags_;                        ///< Whether true means open.
    std::string wall_value_; ///< The cost by which the source says "blocked", if it does.
    std::map<TerrainId, std::vector<Tile>> tiles_;
};

} // namespace rangelab::importers
