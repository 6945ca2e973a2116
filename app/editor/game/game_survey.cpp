#include "editor/game/game_survey.hpp"

#include <rangelab/analysis/check.hpp>
#include <rangelab/analysis/comparison.hpp>
#include <rangelab/movement/range_solver.hpp>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace rangelab::editor {
namespace {

Snapshot snapshot_under(const io::Map& map, const io::VariantId& variant) {
    const io::Variant* found = find_by_id(map.variants, variant);
    return Snapshot{found != nullptr ? io::under_variant(map.scenario, *found) : map.scenario};
}

} // namespace

/// Kept from one run to the next, which halves the searches during a drag.
struct GameSurvey::SavedRanges {
    SharedMapPtr stored;
    io::VariantId variant;
    std::optional<Snapshot> snapshot;
    std::unordered_map<UnitId, RangeField> ranges;

    void aim_at(const Question& question) {
        if (stored != question.stored || variant != question.variant) {
            *this = {question.stored,
                     question.variant,
                     snapshot_under(*question.stored, question.variant),
                     {}};
        }
    }

    /// Null for a unit that is new.
    const RangeField* range_of(const UnitId& unit, RangeSolver& solver,
                               const std::stop_token& cancel) {
        if (!ranges.contains(unit) && snapshot->find_unit(unit)) {
            ranges.emplace(unit, solver.solve(snapshot->mover(unit), {.cancel = cancel}));
        }
        const auto found = ranges.find(unit);
        return found == ranges.end() ? nullptr : &found->second;
    }
};

GameSurvey::Slot::Slot(Executor& executor)
    : job{executor, quick::for_the_canvas}, saved_ranges{std::make_shared<SavedRanges>()} {}

base::Task<MapReport> GameSurvey::report_on(const Question& question, SavedRanges& saved,
                                            const base::Progress& progress) {
    MapReport report;
    report.error = failure_of([&] {
        report.map = std::make_shared<io::Map>(followed(*question.map, *question.rulebook));
    });
    if (!report.map) {
        co_return report;
    }
    const io::Map& map = *report.map;
    const bool is_varied = find_by_id(map.variants, question.variant) != nullptr;
    const Snapshot plain{map.scenario};
    auto checking = analysis::verdicts(
        plain, analysis::checklist_of(map, is_varied ? question.variant : io::VariantId{}),
        progress.cancel);
    const std::vector<bool> verdicts = co_await checking.as_share(0, 0.5);
    report.failing = static_cast<std::size_t>(std::count(verdicts.begin(), verdicts.end(), false));
    report.first_failure = static_cast<std::size_t>(
        std::find(verdicts.begin(), verdicts.end(), false) - verdicts.begin());
    if (!question.stored ||
        (question.stored->scenario == map.scenario && question.stored->variants == map.variants)) {
        co_return report;
    }
    saved.aim_at(question);
    const Snapshot shown = is_varied ? snapshot_under(map, question.variant) : plain;
    // A solver keeps the ground of one snapshot compiled, so each side has its own.
    RangeSolver then;
    RangeSolver now;
    for (const Unit& unit : map.scenario.occupancy.units) {
        const RangeField* before = saved.range_of(unit.id, then, progress.cancel);
        const RangeField after = now.solve(shown.mover(unit.id), {.cancel = progress.cancel});
        if (before == nullptr || !analysis::compare_ranges(*before, after).cells.empty()) {
            ++report.changed_ranges;
        }
        co_yield 0.5;
    }
    co_return report;
}

std::vector<SurveyRow> GameSurvey::rows() {
    LiveGame* const game = game_of(editor_, editor_.tab());
    std::vector<SurveyRow> rows;
    for (GameMember& member :
         game != nullptr ? members_of(editor_, *game) : std::vector<GameMember>{}) {
        rows.push_back({std::move(member)});
    }
    slots_.resize(rows.size());
    // All are started before any is waited for.
    for (std::size_t position = 0; position < rows.size(); ++position) {
        std::unique_ptr<Slot>& slot = slots_[position];
        const GameMember& member = rows[position].member;
        if (!slot || !member.map) {
            slot = std::make_unique<Slot>(editor_.executor());
        }
        Question question{member.map, member.stored, game->current(), editor_.tab().variant};
        if (member.map && slot->job.key() != question) {
            slot->job.start(std::move(question),
                            [saved = slot->saved_ranges](const Question& asked,
                                                         const base::Progress& progress) {
                                return report_on(asked, *saved, progress);
                            });
        }
    }
    const bool is_dragging = editor_.document().in_gesture();
    for (std::size_t position = 0; position < rows.size(); ++position) {
        Slot& slot = *slots_[position];
        SurveyRow& row = rows[position];
        row.report = row.member.map ? slot.job.result()
                                    : std::make_shared<MapReport>(MapReport{{}, row.member.error});
        if (row.report && row.report->map != slot.picture && !(is_dragging && slot.picture)) {
            slot.picture = row.report->map;
            slot.picture_version = ++pictures_made_;
        }
        row.picture = slot.picture;
        row.picture_version = slot.picture_version;
    }
    return rows;
}

SurveyTotals totals_of(const std::vector<SurveyRow>& rows) {
    SurveyTotals totals;
    for (const SurveyRow& row : rows) {
        totals.is_complete = totals.is_complete && row.report;
        if (row.report) {
            totals.failing_maps += row.report->failing > 0 || !row.report->map ? 1U : 0U;
            totals.changed_ranges += row.report->changed_ranges;
        }
    }
    return totals;
}

} // namespace rangelab::editor
