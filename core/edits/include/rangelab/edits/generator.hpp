#pragma once

#include <rangelab/edits/symmetry.hpp>

#include <rangelab/base/task.hpp>
#include <rangelab/board/scenario.hpp>

#include <vector>

namespace rangelab::edits {

struct TerrainShare {
    TerrainIndex terrain{};
    std::int32_t percent = 0; ///< Of the generated cells, while any are left.

    friend bool operator==(TerrainShare, TerrainShare) = default;
};

struct GeneratorRecipe {
    static constexpr std::int32_t largest_patch = 64;

    std::uint32_t seed = 1;
    std::int32_t patch_size = 4; ///< About how many cells across a wood or a lake is.
    TerrainIndex ground{};       ///< Takes whatever the shares leave.
    std::vector<TerrainShare> shares{};
    SymmetryKind symmetry = SymmetryKind::none;
    bool connected = true; ///< Cuts passes of `ground` until no open cell is walled off.

    friend bool operator==(const GeneratorRecipe&, const GeneratorRecipe&) = default;
};

/// The first of the cheapest terrains that cost a point or more: plain, not road. Void if the board
/// has no terrains.
TerrainIndex usual_ground(const Board& board);

/// That ground, and a little of a few dearer terrains.
GeneratorRecipe usual_recipe(const Board& board);

/// Repaints `cells`. One recipe gives the same ground on every platform. The cells under units are
/// made `ground`, so that none ends up in a wall. O(cells x shares).
base::Task<Scenario> with_generated_terrain(Scenario scenario, CellSet cells,
                                            GeneratorRecipe recipe);

} // namespace rangelab::edits
