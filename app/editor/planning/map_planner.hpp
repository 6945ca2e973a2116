#pragma once

#include "editor/planning/planned_change.hpp"
#include <rangelab/edits/generator.hpp>
#include <rangelab/edits/reshape.hpp>

#include <variant>

namespace rangelab::editor {

struct ResizeRequest {
    std::int32_t width = 1;
    std::int32_t height = 1;
    edits::ResizeAnchor anchor{};
    TerrainIndex fill{};
    bool renumber = true; ///< The top-left cell keeps its coordinates, and the others shift.

    friend bool operator==(const ResizeRequest&, const ResizeRequest&) = default;
};

/// What one of the Map menu's dialogs is set to.
using MapRequest = std::variant<ResizeRequest, Grid, edits::GeneratorRecipe>;

/// The Map menu: resize, crop, change the grid and generate terrain. While a dialog is open, the
/// map that it would make is worked out in the background; that very map is what `apply` keeps.
class MapPlanner final : public Feature {
public:
    explicit MapPlanner(Editor& editor);

    /// Null until the plan for the current `request` is ready.
    const PlannedChange* plan() const { return plan_.get(); }
    const JobControl& job() const { return work_; }
    /// Counts the plans, for those who keep a picture of one.
    std::uint64_t plan_number() const { return plans_made_; }
    bool can_apply() const;
    void apply();

    void update() override;

    /// Set while a dialog is open, which edits it in place, and resets it to cancel.
    std::optional<MapRequest> request;

private:
    struct Inputs {
        MapRequest request;
        TabId tab;
        Revision revision;

        friend bool operator==(const Inputs&, const Inputs&) = default;
    };

    std::optional<Inputs> inputs() const;
    void crop(const std::string& label, CellRect bounds) const;

    std::shared_ptr<const PlannedChange> plan_;
    std::uint64_t plans_made_ = 0;
    Job<Inputs, PlannedChange> work_{editor().executor(), quick::for_a_dialog};
};

} // namespace rangelab::editor
