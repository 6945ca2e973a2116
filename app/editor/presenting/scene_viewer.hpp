#pragma once

#include "editor/tuning/comparer.hpp"

#include <rangelab/io/saved_scene.hpp>

namespace rangelab::editor {

/// Puts one saved scene on the canvas. Its view becomes the tab's own, to change freely; its notes,
/// overrides, positions and comparison lie over the map until it is closed, and never enter the
/// document.
class SceneViewer : public Feature {
public:
    /// A unit that the scene has elsewhere than the map. Moving it in the map sets it free.
    struct Displaced {
        UnitId unit{};
        Cell in_scene{};
        Cell in_map{};
    };
    /// What lies over one tab.
    struct Showing {
        std::string name{}; ///< Of the open scene; empty for none.
        std::vector<Displaced> displaced{};
        std::optional<CompareSettings> comparison{}; ///< As the scene set it.
        CompareSettings earlier_comparison{};        ///< Comes back when the scene closes.
    };

    SceneViewer(Editor& editor, Comparer& comparer) : Feature{editor}, comparer_{comparer} {}

    Comparer& comparer() const { return comparer_; }
    Showing& showing() const;

    void open(std::size_t position);
    /// The same, but the view and the camera stay as they are.
    void adopt(std::size_t position);
    void close();
    /// Takes all but the words, frame and overrides from a scene, which need not be in the map.
    /// Its positions show only while some scene is open.
    void show_view(const io::SavedScene& saved);

    /// Of the open scene in the current tab's map.
    std::optional<std::size_t> position() const;
    /// Null if none is open. Points into the map.
    const io::SavedScene* scene() const;
    /// The units that show elsewhere than the map has them.
    io::UnitPositions displaced() const;
    /// The tab's map with what the open scene lays over it.
    Scenario shown_scenario() const;
    /// What is being compared, for a scene to keep. Warns of what it cannot keep of a baseline.
    std::optional<io::SavedComparison> comparison_to_keep() const;

    void stage_scene(Stage& stage) override;
    void annotate(Picture& picture) override;

private:
    struct Resting {
        render::Point pixel{};
        render::Point viewport{};
    };

    /// Only the open scene's rules and costs, and the displaced units.
    io::SavedScene overrides() const;
    void show_positions(const io::UnitPositions& positions);
    void show_comparison(const std::optional<io::SavedComparison>& saved);
    void withdraw_comparison();
    void keep_framed(const io::SavedScene& scene);
    /// Whether the pointer has lain still on the canvas since the scene opened. It then leaves the
    /// scene's own route showing.
    bool pointer_rests();

    Comparer& comparer_;
    Restaging<io::SavedScene> overridden_;
    std::optional<Resting> resting_;
};

} // namespace rangelab::editor
