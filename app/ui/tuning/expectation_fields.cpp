#include "ui/kit/fields.hpp"
#include "ui/tuning/tuning_pages.hpp"

namespace rangelab::ui {
namespace {

constexpr float expectation_label_width = 84;

/// A row with the ids of a table, after a first entry that stands for the empty one. True if
/// chosen.
template <class Kind, class Table>
bool optional_id_row(std::string_view label, Id<Kind>& id, const std::string& none,
                     const Table& table, const std::function<Id<Kind>(std::size_t)>& id_at) {
    row(label, expectation_label_width);
    const auto chosen = choice_field(
        "Expected " + std::string{label}, id.empty() ? none : id.text(), table.size() + 1,
        [&](std::size_t at) { return at == 0 ? none : id_at(at - 1).text(); });
    if (chosen) {
        id = *chosen == 0 ? Id<Kind>{} : id_at(*chosen - 1);
    }
    return chosen.has_value();
}

template <class Entry>
bool optional_id_row(std::string_view label, Id<Entry>& id, const std::string& none,
                     const std::vector<Entry>& table) {
    return optional_id_row<Entry>(label, id, none, table,
                                  [&](std::size_t at) { return table[at].id; });
}

std::vector<TeamId> named_teams(const Scenario& scenario) {
    std::vector<TeamId> teams = scenario.occupancy.team_ids();
    std::erase(teams, TeamId{});
    return teams;
}

void draw_expected_movers(const Scenario& scenario, io::Expectation& expectation) {
    const io::Expectation before = expectation;
    if (optional_id_row("Unit", expectation.unit, "(a group)", scenario.occupancy.units) &&
        expectation.unit != before.unit) {
        // A group starts as the unit's like.
        const Unit* unit = find_by_id(scenario.occupancy.units, before.unit);
        const Unit like = unit != nullptr ? *unit : Unit{.profile = scenario.profiles.front().id};
        expectation.profile = expectation.unit.empty() ? like.profile : ProfileId{};
        expectation.team = expectation.unit.empty() ? like.team : TeamId{};
        expectation.every = false;
    }
    if (!before.is_about_group()) {
        return;
    }
    const std::vector<TeamId> teams = named_teams(scenario);
    optional_id_row("Profile", expectation.profile, "(any)", scenario.profiles);
    optional_id_row<Team>("Team", expectation.team, "(any)", teams,
                          [&](std::size_t at) { return teams[at]; });
    if (expectation.is_about_group() && expectation.profile.empty() && expectation.team.empty()) {
        expectation = before; // The file has no way to say "everybody".
    }
    if (expectation.kind == io::ExpectationKind::reach) {
        checkbox("Every one of them", expectation.every);
    }
}

void draw_expected_place(const Editor& editor, io::Expectation& expectation) {
    const io::Map& map = editor.map();
    // One that is about no cell keeps none, since the file does not.
    const Cell cell = expectation.is_about_cell()
                          ? expectation.at
                          : editor.tab().pinned.value_or(map.scenario.board.bounds().origin);
    const bool is_safety = expectation.kind == io::ExpectationKind::safe;
    const bool follows = is_safety && !expectation.unit.empty();
    if (is_safety &&
        optional_id_row("Unit", expectation.unit, "(a place)", map.scenario.occupancy.units) &&
        !expectation.unit.empty()) {
        expectation.region = {};
    }
    if (!follows && (!map.regions.empty() || !expectation.region.empty())) {
        optional_id_row("Place", expectation.region, to_string(cell), map.regions);
    }
    expectation.at = expectation.is_about_cell() ? cell : Cell{};
}

} // namespace

io::Expectation expectation_fields(const Editor& editor, io::Expectation expectation) {
    const io::Map& map = editor.map();
    if (expectation.kind == io::ExpectationKind::safe) {
        draw_expected_place(editor, expectation);
        row("Safe from", expectation_label_width);
        expectation.team =
            id_field("Expected attackers", expectation.team, named_teams(map.scenario))
                .value_or(expectation.team);
    } else {
        draw_expected_movers(map.scenario, expectation);
        draw_expected_place(editor, expectation);
        row("Turns", expectation_label_width);
        expectation.turns.number = whole_field("Expected turns", expectation.turns.number, 1,
                                               io::expectation_turn_limit.number)
                                       .value_or(expectation.turns.number);
    }
    if (expectation.kind == io::ExpectationKind::reach) {
        row("Exact cost", expectation_label_width);
        if (const auto typed = optional_cost_field("Expected cost", expectation.cost,
                                                   {.may_block = false, .may_clear = true})) {
            expectation.cost = typed->cost;
        }
    }
    if (!map.variants.empty() || !expectation.variant.empty()) {
        std::vector<io::Variant> variants = map.variants;
        variants.push_back({.id = io::VariantId{std::string{io::every_variant}}});
        optional_id_row("Variant", expectation.variant, "(plain rules)", variants);
        tooltip("* is the plain rules and every variant.");
    }
    row("Note", expectation_label_width);
    expectation.note = text_field("Expectation note", expectation.note, "Why it matters")
                           .value_or(expectation.note);
    return expectation;
}

} // namespace rangelab::ui
