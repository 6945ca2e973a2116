#pragma once

#include <rangelab/analysis/game_dump.hpp>
#include <rangelab/analysis/what_if.hpp>
#include <rangelab/base/task.hpp>

#include <array>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

/// Why a game's own range or threat differs from ours.
namespace rangelab::analysis {

/// What programmers get wrong. Those that fit a dump by chance most easily come last.
enum class Mistake : std::uint8_t {
    pays_for_cell_left,
    strict_budget,
    descent_charged,
    dear_diagonal_multiplied,
    debt_carried,
    axes_swapped,
    hex_parity,
    links_ignored,
    self_blocking,
    strikes_in_passing,
    first_visit_final,
    stale_occupant,
    depth_first,
};

constexpr auto names_of(std::type_identity<Mistake> /*type*/) {
    return std::to_array<std::string_view>(
        {"pays_for_cell_left", "strict_budget", "descent_charged", "dear_diagonal_multiplied",
         "debt_carried", "axes_swapped", "hex_parity", "links_ignored", "self_blocking",
         "strikes_in_passing", "first_visit_final", "stale_occupant", "depth_first"});
}

/// What to look for in the game's code, as a sentence.
std::string_view advice_on(Mistake mistake);

/// One way in which the game may differ: it has either a change or a mistake.
struct Cause {
    std::string wording{};
    std::optional<Change> change{}; ///< It would make the map do as the game does.
    std::optional<Mistake> mistake{};
};

struct Suspect {
    std::vector<Cause> causes{};     ///< One, or two that hold together.
    std::size_t mismatches_left = 0; ///< 0 if it explains the whole difference.
    Cell proof{};                    ///< The nearest mismatch that it accounts for.
};

struct DumpDiagnosis {
    DumpKind kind = DumpKind::range;
    DumpMeasure measure = DumpMeasure::none; ///< As the dump was read.
    CellMap<Mismatch> mismatches{};
    /// Every single cause that explains everything; failing that, the likeliest pairs that do;
    /// failing that, the closest few.
    std::vector<Suspect> suspects{};
    /// What was assumed about the dump, and what was not tried.
    std::vector<std::string> notes{};
    /// Nothing explains the difference, and the cells by the start disagree.
    bool doubts_start = false;

    bool is_explained() const { return !suspects.empty() && suspects[0].mismatches_left == 0; }
};

/// Works out what the dump is of, for as many turns as it covers, and holds the two together. Where
/// they differ, it tries changes to the map and mistakes in the game's code. For a team's threat,
/// `mover` is any of its units.
base::Task<DumpDiagnosis> diagnose_dump(Mover mover, GameDump dump, std::stop_token cancel = {});

/// Its causes in one line.
std::string describe(const Suspect& suspect);
/// "Any one of these explains the whole difference", with no closing mark.
std::string_view suspects_heading(const DumpDiagnosis& diagnosis);
/// For a suspect with a mistake in it, a sentence on what to look for and one on its proof.
std::vector<std::string> details_of(const DumpDiagnosis& diagnosis, const Suspect& suspect);

inline constexpr std::string_view start_question =
    "The cells by the start disagree. Is it the same unit, on the same cell?";

} // namespace rangelab::analysis
