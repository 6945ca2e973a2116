#include "mapping/ground_objects.hpp"

#include "mapping/guesses.hpp"
#include "mapping/vocabulary.hpp"
#include "support/placement.hpp"

#include <algorithm>

namespace rangelab::importers {
namespace {

/// A plain "cost" or "type" could be a shop's price or anything else, and "movement" a unit's.
bool speaks_of_ground(const std::string& name, const Property& property) {
    const std::optional<io::PropertyRole> role = role_by_name(name);
    return property.is_set && vagueness(name) == 0 && !is_move_property(name) &&
           (role == io::PropertyRole::cost || role == io::PropertyRole::class_cost ||
            (role == io::PropertyRole::terrain && !squeezed(name).ends_with("id")));
}

bool prices_ground(const SourceObject& object, const SourceLayer& layer) {
    return std::ranges::any_of(
               object.properties,
               [](const auto& entry) { return speaks_of_ground(entry.first, entry.second); }) &&
           likely_role(object, layer) != io::ObjectRole::unit;
}

/// Objects that say the same are one kind of tile, whose key is made of what they say.
TileKind tile_of(const SourceObject& object) {
    TileKind kind{.key = object.kind + ':'};
    for (const auto& [name, property] : object.properties) {
        if (role_by_name(name)) {
            kind.key += (kind.properties.empty() ? "" : "/") + property.text;
            kind.properties.emplace(name, property);
        }
    }
    return kind;
}

} // namespace

void make_ground_of_objects(SourceBuilder& builder) {
    SourceMap& source = builder.source();
    CellRect bounds = source.bounds;
    for (const SourceLayer& layer : source.layers) {
        bounds = bounds.united(layer.bounds);
    }
    CellFinder finder{bounds};
    std::map<std::string, KindIndex> kinds;
    for (SourceLayer& layer : source.layers) {
        for (SourceObject& object : layer.objects) {
            if (!prices_ground(object, layer)) {
                continue;
            }
            std::vector<Cell> cells;
            try {
                cells = finder.covered_by(object, layer.grid);
            } catch (const Error& error) {
                builder.fail(error.what());
            }
            if (const Cell own = detail::cell_holding(layer.grid, object.at);
                cells.empty() && bounds.contains(own)) {
                cells.push_back(own);
            }
            builder.expect_cells(cells.size());
            TileKind tile = tile_of(object);
            std::string likeness = tile.key;
            for (const auto& [name, property] : tile.properties) {
                likeness += '\n' + name;
                object.properties.erase(name);
            }
            if (!kinds.contains(likeness)) {
                kinds[likeness] = builder.add_kind(std::move(tile));
            }
            for (const Cell cell : cells) {
                place_tile(layer, cell, kinds[likeness]);
            }
            object.is_ground = true;
        }
        count_tiles(layer);
    }
}

} // namespace rangelab::importers
