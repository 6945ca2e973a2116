#pragma once

#include "editor/game/game_tabs.hpp"

#include <map>

namespace rangelab::editor {

/// How one map fares under the rulebook as it stands.
struct MapReport {
    SharedMapPtr map{}; ///< After following the rulebook; null if it cannot.
    std::string error{};
    std::size_t failing = 0;
    std::size_t first_failure = 0;  ///< A position among the expectations, if any is failing.
    std::size_t changed_ranges = 0; ///< Units whose range is not what the saved files give.
};

struct SurveyRow {
    GameMember member;
    std::shared_ptr<const MapReport> report{}; ///< Null while it is being worked out.
    /// The latest that there is, for a picture. It rests during a drag, and so does its version.
    SharedMapPtr picture{};
    std::uint64_t picture_version = 0;
};

struct SurveyTotals {
    std::size_t failing_maps = 0; ///< Also those that cannot be read.
    std::size_t changed_ranges = 0;
    bool is_complete = true;
};

SurveyTotals totals_of(const std::vector<SurveyRow>& rows);

/// Checks every map of a game in the background. Each has a job of its own, so they share the
/// threads, and an edit to one map redoes only that one.
class GameSurvey {
public:
    explicit GameSurvey(Editor& editor) : editor_{editor} {}

    /// For the current tab's game and variant; empty if it has no rulebook.
    std::vector<SurveyRow> rows();
    /// Stops the work, and frees what was kept.
    void forget() { slots_.clear(); }

private:
    struct Question {
        SharedMapPtr map;
        SharedMapPtr stored;
        RulebookState rulebook;
        io::VariantId variant;

        friend bool operator==(const Question&, const Question&) = default;
    };
    struct SavedRanges;
    struct Slot {
        explicit Slot(Executor& executor);

        Job<Question, MapReport> job;
        std::shared_ptr<SavedRanges> saved_ranges; ///< Belongs to the job while that runs.
        SharedMapPtr picture;
        std::uint64_t picture_version = 0;
    };

    static base::Task<MapReport> report_on(const Question& question, SavedRanges& saved,
                                           const base::Progress& progress);

    Editor& editor_;
    std::vector<std::unique_ptr<Slot>> slots_; ///< By position among the members.
    std::uint64_t pictures_made_ = 0;
};

} // namespace rangelab::editor
