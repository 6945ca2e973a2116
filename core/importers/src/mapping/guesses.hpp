#pragma once

#include <rangelab/importers/mapping.hpp>

#include <set>

namespace rangelab::importers {

/// A mapping with nothing left open.
struct ImportPlan {
    io::ImportMapping mapping{};              ///< The corrections, and the roles that were guessed.
    std::vector<const SourceLayer*> layers{}; ///< Those that count, bottom first.
    Grid grid = Grid::square4;
    CellRect bounds{};
    Cost wall_cost = Cost::blocked();
    bool is_ours = false; ///< We wrote the file, so what it leaves out is meant.
    bool negative_blocks = true;
    bool keeps_apart = false;      ///< Each tile that says nothing is a terrain of its own.
    std::set<std::string> marks{}; ///< Flags that never have a value, and are true by being there.
    io::EmptyCells empty = io::EmptyCells::hole;
    /// On a layer of obstacles, the tile that stands for none.
    std::map<const SourceLayer*, KindIndex> fillers{};

    std::optional<io::PropertyRole> role_of(std::string_view property) const;
    bool blocks(const SourceLayer& layer) const {
        return mapping.layers.at(layer.name) == io::LayerRole::block;
    }
};

/// Fills in what `corrections` leaves open, and says so in `report.guesses` and `report.losses`.
ImportPlan plan_import(const SourceMap& source, const io::ImportMapping& corrections,
                       Import& report);

io::ObjectRole likely_role(const SourceObject& object, const SourceLayer& layer);
/// Whether the object's own properties say that it blocks, or that it does not; and which says so.
std::optional<std::pair<std::string, bool>> says_it_blocks(const SourceObject& object);

/// The parts of that, in the order in which they build on each other.
void guess_properties(const SourceMap& source, ImportPlan& plan, Import& report);
void guess_layers(const SourceMap& source, ImportPlan& plan, Import& report);
void guess_objects(ImportPlan& plan, Import& report);

} // namespace rangelab::importers
