#include "sheets/profile_rows.hpp"

#include "support/text.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::importers {
namespace {

/// "2..3", "2-3" or "2~3"; a lone number is the farthest.
std::optional<AttackRange> attack_range_in(std::string_view text) {
    for (const std::string_view joint : {"..", "-", "~", "\u2013"}) {
        if (const std::size_t at = text.find(joint); at != std::string_view::npos) {
            const auto least = to_integer(text.substr(0, at));
            const auto most = to_integer(text.substr(at + joint.size()));
            if (!least || !most || *least < 0 || *least > *most ||
                *most > limits::attack_distance) {
                return std::nullopt;
            }
            return AttackRange{static_cast<std::int32_t>(*least), static_cast<std::int32_t>(*most)};
        }
    }
    return attack_range_in("1.." + std::string{text});
}

/// A terrain may have the plain name.
std::string profile_row_title(const Scenario& scenario, const std::string& name) {
    const bool is_taken = std::ranges::any_of(scenario.board.terrains, [&](const Terrain& terrain) {
        return squeezed(terrain.id.text()) == name;
    });
    return is_taken ? "profile " + name : name;
}

} // namespace

std::optional<ProfileRow> profile_row_named(std::string_view name) {
    const std::string letters = squeezed(name);
    if (is_one_of(letters, {"move", "moverange", "profilemove"})) {
        return ProfileRow::move;
    }
    return is_one_of(letters, {"attack", "attackrange", "profileattack"})
               ? std::optional{ProfileRow::attack}
               : std::nullopt;
}

std::string write_profile_rows(const Scenario& scenario, char separator) {
    std::string moves = profile_row_title(scenario, "move") + separator;
    std::string attacks = profile_row_title(scenario, "attack") + separator;
    for (const Profile& profile : scenario.profiles) {
        const detail::ResolvedProfile resolved = detail::resolve_profile(scenario, profile);
        moves += separator + to_string(resolved.move);
        attacks += separator;
        if (!resolved.attacks) { // With a dash, a spreadsheet would make a date of it.
            attacks += fmt::format("{}..{}", resolved.attack.min, resolved.attack.max);
        }
    }
    return moves + '\n' + attacks + '\n';
}

void ProfileRows::read(ProfileRow kind, std::size_t profile, const CsvTable& table,
                       const CsvRow& row, std::size_t column) {
    const auto keep = [&](auto& values, const auto& value, std::string_view expected) {
        if (!value) {
            throw Error{fmt::format("{}: {} is not {}", row.place(column),
                                    detail::in_quotes(row[column]), expected)};
        }
        if (values.emplace(profile, *value).first->second != *value) {
            throw Error{row.place(column) + ": this profile already has another value for that"};
        }
    };
    if (kind == ProfileRow::move) {
        const std::optional<Cost> move = table.cost(row, column);
        keep(moves_, move && move->is_finite() ? move : std::nullopt, "a move; write a number");
    } else {
        keep(attacks_, attack_range_in(row[column]), "an attack; write MIN..MAX, such as 1..2");
    }
}

void ProfileRows::apply(const Scenario& before, Scenario& scenario,
                        std::vector<std::string>& notes) const {
    std::multimap<std::size_t, std::size_t> parents_first;
    for (std::size_t i = 0; i < scenario.profiles.size(); ++i) {
        if (moves_.contains(i) || attacks_.contains(i)) {
            parents_first.emplace(detail::lineage_of(scenario, scenario.profiles[i]).size(), i);
        }
    }
    std::map<std::string_view, std::vector<std::string>> changes;
    for (const auto& [depth, i] : parents_first) {
        Profile& profile = scenario.profiles[i];
        const detail::ResolvedProfile now = detail::resolve_profile(scenario, profile);
        const detail::ResolvedProfile old =
            i < before.profiles.size() ? detail::resolve_profile(before, before.profiles[i]) : now;
        if (moves_.contains(i) && moves_.at(i) != old.move && moves_.at(i) != now.move) {
            profile.move = moves_.at(i);
            changes["changed the move of "].push_back(profile.id.text());
        }
        if (!attacks_.contains(i) || attacks_.at(i) == old.attack || attacks_.at(i) == now.attack) {
            continue;
        }
        if (now.attacks) {
            changes["one range cannot replace the list of attacks of "].push_back(
                profile.id.text());
        } else {
            profile.attack = attacks_.at(i);
            changes["changed the attack of "].push_back(profile.id.text());
        }
    }
    for (const auto& [what, names] : changes) {
        notes.push_back(std::string{what} + listed(names));
    }
}

} // namespace rangelab::importers
