#pragma once

#include "editor/importing/import_planner.hpp"
#include "editor/presenting/presentation.hpp"

namespace rangelab::editor {

/// Presents the tour's scenes, and then has the user try four things on an untitled copy of its
/// map. Each exercise ends when the user has done it, by whatever means.
class Tour final : public Feature {
public:
    enum class Exercise : std::uint8_t { paint, change_cost, pin_check, import_level, finished };

    struct Guidance {
        std::string title; ///< "1 of 4: Paint".
        std::string_view text;
    };

    /// Adds its actions.
    Tour(Editor& editor, Presentation& presentation, ImportPlanner& importer);

    /// None outside the tour, and while its scenes are being presented.
    std::optional<Exercise> exercise() const;
    static Guidance guidance(Exercise exercise);
    /// Goes on to the next exercise, done or not.
    void go_on();
    void end() { tab_.reset(); }
    /// Writes a small Tiled level to the config folder, and opens it. Throws `Error`.
    void import_sample();

    void update() override;

private:
    void start();
    void begin(Exercise exercise);
    bool is_done(const io::Map& map) const;

    Presentation& presentation_;
    ImportPlanner& importer_;
    std::optional<TabId> tab_;         ///< With the tour's map; none outside the tour.
    std::optional<Exercise> exercise_; ///< None until the scenes are over.
    io::Map before_;                   ///< As the exercise found it.
    TabId newest_tab_{};               ///< At that time.
};

} // namespace rangelab::editor
