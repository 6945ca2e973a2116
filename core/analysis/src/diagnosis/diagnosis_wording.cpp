#include <rangelab/analysis/diagnosis.hpp>

#include <rangelab/base/text.hpp>

#include <fmt/core.h>

namespace rangelab::analysis {

std::string_view advice_on(Mistake mistake) {
    switch (mistake) {
    case Mistake::pays_for_cell_left:
        return "Look for cost(current) where cost(next) is meant, in the loop over the neighbours.";
    case Mistake::strict_budget:
        return "Look at the comparison of a cost with the move, and of the points left with 0.";
    case Mistake::descent_charged:
        return "Look for abs(height difference) where max(0, next - current) is meant.";
    case Mistake::dear_diagonal_multiplied:
        return "Look for terrain * 2 on every second diagonal, where terrain + 1 is meant.";
    case Mistake::debt_carried:
        return "Look for points that go below 0 and are topped up, not reset, for the next turn, "
               "or for a turn worked out as total cost / move.";
    case Mistake::axes_swapped:
        return "Look for grid[x][y] where grid[y][x] is meant, or a (row, column) passed as (x, "
               "y).";
    case Mistake::hex_parity:
        return "Look at how the neighbour offsets are chosen: odd and even exchanged, parity taken "
               "from an array index, or % 2 on a negative number.";
    case Mistake::links_ignored:
        return "Look at the list of neighbours: it needs the far ends of stairs and teleports too.";
    case Mistake::self_blocking:
        return "Look for a test of occupancy that lacks \"and it is not the moving unit\".";
    case Mistake::strikes_in_passing:
        return "Look for attacks spread from every reached cell, not only from places to stop.";
    case Mistake::first_visit_final:
        return "Look for a visited set, or a plain queue, where a cell needs its cost lowered "
               "whenever a cheaper way turns up.";
    case Mistake::stale_occupant:
        return "Look for a table of occupants that is not updated when a unit moves, dies or "
               "appears.";
    case Mistake::depth_first:
        return "Look for recursion or a stack with a visited set: a cell must be entered again "
               "when "
               "a cheaper way turns up.";
    }
    return {};
}

std::string describe(const Suspect& suspect) {
    std::string words;
    for (const Cause& cause : suspect.causes) {
        words += words.empty() ? cause.wording
                               : fmt::format(", and {}{}", base::lower_case(cause.wording.front()),
                                             cause.wording.substr(1));
    }
    return words;
}

std::string_view suspects_heading(const DumpDiagnosis& diagnosis) {
    if (diagnosis.suspects.empty()) {
        return "No single change brings them closer";
    }
    if (!diagnosis.is_explained()) {
        return "No single change explains it all. The closest";
    }
    return diagnosis.suspects.front().causes.size() == 1
               ? "Any one of these explains the whole difference"
               : "It takes two causes. Any one of these pairs explains the whole difference";
}

std::vector<std::string> details_of(const DumpDiagnosis& diagnosis, const Suspect& suspect) {
    std::vector<std::string> lines;
    for (const Cause& cause : suspect.causes) {
        if (cause.mistake && (lines.empty() || lines.back() != advice_on(*cause.mistake))) {
            lines.emplace_back(advice_on(*cause.mistake));
        }
    }
    if (!lines.empty()) {
        const Mismatch& mismatch = *diagnosis.mismatches.find(suspect.proof);
        lines.push_back(fmt::format(
            "Nearest proof: {} (the game: {}; Rangelab: {}).", to_string(suspect.proof),
            describe(mismatch.game, diagnosis.kind), describe(mismatch.ours, diagnosis.kind)));
    }
    return lines;
}

} // namespace rangelab::analysis
