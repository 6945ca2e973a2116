#include <rangelab/analysis/diagnosis.hpp>

#include "inquiry.hpp"

#include <rangelab/base/text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

namespace rangelab::analysis {
namespace {

constexpr std::size_t most_partial_suspects = 3;
constexpr std::size_t most_pairs = 8;
constexpr std::size_t leads_by_each_measure = 4;
constexpr std::size_t most_effort_for_pairs = 20'000'000; // See `GamePlayer::effort`.

template <class Kind> const Kind* change_in(const Cause& cause) {
    return cause.change ? std::get_if<Kind>(&*cause.change) : nullptr;
}

/// These have so many forms that one of them accounts for a cell or two of almost any dump.
bool is_pliable(const Cause& cause) {
    return cause.mistake >= Mistake::first_visit_final;
}

/// Lower is likelier. A game most often lacks a rule, and seldom differs in where a piece stands.
std::int32_t oddness(const Cause& cause) {
    if (const auto* rule = change_in<edits::SetRule>(cause)) {
        const Change on_map = edits::SetRule{{}, rule->key, rule->value};
        return edits::changed(Scenario{}, on_map).rules == Rules{} ? 0 : 1;
    }
    if (cause.mistake) {
        return is_pliable(cause) ? 4 : 2;
    }
    const bool is_figure = change_in<edits::SetMove>(cause) != nullptr ||
                           change_in<edits::SetPoints>(cause) != nullptr ||
                           change_in<edits::SetTerrainCost>(cause) != nullptr;
    return is_figure ? 2 : 3;
}

/// Whether it can be part of the answer. Squares for hexes, or the reverse, come close by chance.
bool may_be_partial(const Cause& cause, Grid ours) {
    const auto* grid = change_in<edits::SetGrid>(cause);
    return grid == nullptr || is_hex(grid->grid) == is_hex(ours);
}

Suspect suspect_of(const Trial& trial) {
    return {{trial.theory.cause}, trial.mismatches_left, *trial.proof};
}

void add_unless_known(std::vector<Suspect>& suspects, Suspect suspect) {
    const auto wordings = [](const Suspect& each) {
        std::set<std::string> all;
        for (const Cause& cause : each.causes) {
            all.insert(cause.wording);
        }
        return all;
    };
    if (std::ranges::find(suspects, wordings(suspect), wordings) == suspects.end()) {
        suspects.push_back(std::move(suspect));
    }
}

/// The likeliest change to the map, then the mistakes, then the other changes.
std::vector<Suspect> those_that_fit(const std::vector<Trial>& trials) {
    std::vector<Suspect> fitting;
    for (const Trial& trial : trials) {
        if (trial.mismatches_left == 0) {
            add_unless_known(fitting, suspect_of(trial));
        }
    }
    const auto is_mistake = [](const Suspect& each) { return each.causes[0].mistake.has_value(); };
    std::ranges::stable_sort(fitting, {}, [&](const Suspect& each) {
        return std::pair{is_mistake(each), oddness(each.causes[0])};
    });
    const auto mistakes = std::ranges::find_if(fitting, is_mistake);
    if (mistakes != fitting.begin()) {
        std::rotate(fitting.begin() + 1, mistakes, fitting.end());
    }
    return fitting;
}

/// Those with the least `measure`, no two of one question.
template <class Measure>
std::vector<const Trial*> best_trials(const std::vector<Trial>& trials, std::size_t most,
                                      Measure measure) {
    std::vector<const Trial*> all;
    all.reserve(trials.size());
    for (const Trial& trial : trials) {
        all.push_back(&trial);
    }
    std::ranges::stable_sort(all, {}, [&](const Trial* trial) {
        return std::pair{trial->*measure, oddness(trial->theory.cause)};
    });
    std::vector<const Trial*> best;
    for (const Trial* trial : all) {
        if (best.size() < most &&
            std::ranges::count(best, trial->question, &Trial::question) == 0) {
            best.push_back(trial);
        }
    }
    return best;
}

/// The first causes of a pair that are worth a try: those that leave least, and least by the start.
std::vector<const Trial*> leads_among(const std::vector<Trial>& trials) {
    std::vector<const Trial*> leads =
        best_trials(trials, leads_by_each_measure, &Trial::mismatches_left);
    for (const Trial* lead : best_trials(trials, leads_by_each_measure, &Trial::weight_left)) {
        if (std::ranges::count(leads, lead) == 0) {
            leads.push_back(lead);
        }
    }
    return leads;
}

std::vector<Suspect> closest_of(std::vector<Trial> trials, std::size_t mismatches) {
    std::erase_if(trials, [&](const Trial& trial) {
        return trial.mismatches_left * (is_pliable(trial.theory.cause) ? 2 : 1) >= mismatches;
    });
    std::vector<Suspect> closest;
    for (const Trial* trial : best_trials(trials, most_partial_suspects, &Trial::mismatches_left)) {
        add_unless_known(closest, suspect_of(*trial));
    }
    return closest;
}

/// Whether the two disagree on the start, or on half of the cells next to it.
bool differs_by_start(const Mover& mover, const Listing& ours,
                      const CellMap<Mismatch>& mismatches) {
    std::size_t listed = 0;
    std::size_t differing = 0;
    for (const Cell cell : neighbours(mover.body().grid, mover.start)) {
        const bool differs = mismatches.find(cell) != nullptr;
        differing += differs ? 1U : 0U;
        listed += differs || ours.cells.find(cell) != nullptr ? 1U : 0U;
    }
    return mismatches.find(mover.start) != nullptr || (differing > 0 && 2 * differing >= listed);
}

/// One dump, from its reading to its suspects.
class DumpDetective {
public:
    DumpDetective(Mover mover, GameDump dump, std::stop_token cancel)
        : mover_{std::move(mover)}, evidence_{std::move(dump), mover_.step_rules},
          player_{evidence_, std::move(cancel)}, ours_{player_.play({mover_})} {}

    base::Task<DumpDiagnosis> diagnose() {
        compare();
        if (diagnosis_.mismatches.empty()) {
            co_return std::move(diagnosis_);
        }
        inquiry_.emplace(mover_, evidence_, player_, ours_.extent.united(nearby_dump()));
        inquiry_->grant(std::nullopt);
        base::Task<std::vector<Trial>> singles = inquiry_->try_everything();
        trials_ = co_await singles.as_share(0, 0.2);
        diagnosis_.suspects = those_that_fit(trials_);
        if (diagnosis_.suspects.empty()) {
            drop_what_cannot_be_partial(trials_);
            base::Task<std::vector<Suspect>> pairs = try_pairs();
            diagnosis_.suspects = co_await pairs.as_share(0.2, 1);
        }
        if (diagnosis_.suspects.empty()) {
            give_closest();
        }
        co_return std::move(diagnosis_);
    }

private:
    void compare() {
        if (evidence_.mislabels_points_left(ours_, mover_.start)) {
            evidence_.read_costs_as_points_left();
            diagnosis_.notes.emplace_back(
                "The dump's costs fall away from the start, so they are read as points left.");
        } else if (evidence_.is_of_range() && evidence_.measure() == DumpMeasure::none) {
            diagnosis_.notes.emplace_back(
                "The dump has no \"cost\" or \"left\", so only the cells reached are compared.");
        }
        diagnosis_.kind = evidence_.dump().kind;
        diagnosis_.measure = evidence_.measure();
        diagnosis_.mismatches = evidence_.mismatches_with(ours_);
    }

    /// A stray cell far away must not make the whole board the ground of every trial.
    CellRect nearby_dump() const {
        return evidence_.extent().intersection(
            ours_.extent.grown(std::max({ours_.extent.width, ours_.extent.height, 32})));
    }

    void drop_what_cannot_be_partial(std::vector<Trial>& trials) const {
        std::erase_if(trials, [&](const Trial& trial) {
            return !may_be_partial(trial.theory.cause, mover_.body().grid);
        });
    }

    base::Task<std::vector<Suspect>> try_pairs() {
        const std::size_t effort_of_one_round = player_.effort();
        const std::vector<const Trial*> leads = leads_among(trials_);
        std::vector<Suspect> pairs;
        for (std::size_t done = 0; done < leads.size(); ++done) {
            if (player_.effort() + effort_of_one_round > most_effort_for_pairs) {
                diagnosis_.notes.emplace_back("It is too large to try all of the likely pairs.");
                break;
            }
            inquiry_->grant(leads[done]->theory);
            base::Task<std::vector<Trial>> seconds = inquiry_->try_everything();
            const double from = base::share(done, leads.size());
            const double to = base::share(done + 1, leads.size());
            std::vector<Trial> found = co_await seconds.as_share(from, to);
            add_pairs(pairs, *leads[done], std::move(found));
        }
        co_return likeliest(std::move(pairs));
    }

    void add_pairs(std::vector<Suspect>& pairs, const Trial& lead, std::vector<Trial> seconds) {
        drop_what_cannot_be_partial(seconds);
        inquiry_->grant(std::nullopt);
        for (const Trial& second : seconds) {
            if (second.mismatches_left > 0) {
                continue;
            }
            // The lead may only have shown the way to a cause that is enough by itself.
            const std::optional<Trial> alone = inquiry_->try_theory(second.theory);
            add_unless_known(
                pairs, alone && alone->mismatches_left == 0
                           ? suspect_of(*alone)
                           : Suspect{{lead.theory.cause, second.theory.cause}, 0, *lead.proof});
        }
    }

    static std::vector<Suspect> likeliest(std::vector<Suspect> suspects) {
        std::ranges::stable_sort(suspects, {}, [](const Suspect& each) {
            return std::pair{each.causes.size(),
                             oddness(each.causes.front()) + oddness(each.causes.back())};
        });
        const std::size_t fewest = suspects.empty() ? 0 : suspects.front().causes.size();
        std::erase_if(suspects, [&](const Suspect& each) { return each.causes.size() > fewest; });
        suspects.resize(std::min(suspects.size(), most_pairs));
        return suspects;
    }

    void give_closest() {
        diagnosis_.suspects = closest_of(trials_, diagnosis_.mismatches.size());
        diagnosis_.doubts_start = diagnosis_.kind != DumpKind::team_threat &&
                                  differs_by_start(mover_, ours_, diagnosis_.mismatches);
        if (std::max(evidence_.dump().cells.size(), ours_.cells.size()) > largest_imitated_range) {
            diagnosis_.notes.push_back(
                fmt::format("Mistakes in the search itself are tried only on ranges of up to {}.",
                            base::counted(largest_imitated_range, "cell")));
        }
    }

    Mover mover_;
    Evidence evidence_;
    GamePlayer player_;
    Listing ours_;
    std::optional<Inquiry> inquiry_;
    std::vector<Trial> trials_; ///< Of single causes.
    DumpDiagnosis diagnosis_;
};

} // namespace

base::Task<DumpDiagnosis> diagnose_dump(Mover mover, GameDump dump, std::stop_token cancel) {
    DumpDetective detective{std::move(mover), std::move(dump), std::move(cancel)};
    base::Task<DumpDiagnosis> work = detective.diagnose();
    DumpDiagnosis diagnosis = co_await work.as_share(0, 1);
    co_return std::move(diagnosis);
}

} // namespace rangelab::analysis
