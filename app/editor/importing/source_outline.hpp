#pragma once

#include <rangelab/importers/mapping.hpp>

#include <set>

/// A source as the import dialog lists it.
namespace rangelab::editor {

/// A layer, a property or a kind of object.
struct OutlineEntry {
    std::string name;   ///< Its key in a mapping.
    std::string detail; ///< What it holds, in a few words.
};

struct SourceOutline {
    std::vector<OutlineEntry> layers{}; ///< Top first, without those that are empty.
    std::vector<OutlineEntry> properties{};
    std::vector<OutlineEntry> objects{};
};

bool layer_counts(const importers::SourceLayer& layer, const io::ImportMapping& mapping);

/// O(tile properties + objects).
SourceOutline outline_of(const importers::SourceMap& source);

/// "cost = 2, name = Forest": those that were set.
std::string properties_text(const importers::Properties& properties);

/// The topmost tile on a cell, of the layers that count. O(runs).
std::optional<importers::KindIndex> tile_on(const importers::SourceMap& source,
                                            const io::ImportMapping& mapping, Cell cell);

/// Where these kinds of tile lie on the layers that count. O(runs).
std::vector<importers::TileRun> runs_of(const importers::SourceMap& source,
                                        const io::ImportMapping& mapping,
                                        const std::set<importers::KindIndex>& kinds);

} // namespace rangelab::editor
