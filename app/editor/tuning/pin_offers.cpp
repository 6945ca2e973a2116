#include "editor/tuning/pin_offers.hpp"

#include <algorithm>

namespace rangelab::editor {
namespace {

using io::ExpectationKind;

PinOffer place_around(const Editor& editor, Cell cell) {
    const CellSet& selection = editor.tab().selection;
    const bool is_selected = selection.size() > 1 && selection.contains(cell);
    for (const io::NamedRegion& region : editor.map().regions) {
        if (is_selected ? region.cells == selection : region.cells.contains(cell)) {
            return {{.region = region.id}};
        }
    }
    return is_selected ? PinOffer{{.region = io::RegionId{"the selection"}}, selection}
                       : PinOffer{{.at = cell}};
}

void offer_moves(const Editor& editor, const Unit& unit, Cell cell, const PinOffer& place,
                 std::vector<PinOffer>& offers) {
    const auto& range = editor.picture().readings.range;
    const std::optional<Reach> reach = range ? range->field.at(cell) : std::nullopt;
    const bool stops = reach && reach->may_stop;
    const Turn turns = stops ? reach->turn : editor.tab().view.last_turn;
    const auto offer = [&](ExpectationKind kind) -> io::Expectation& {
        io::Expectation& expectation = offers.emplace_back(place).expectation;
        expectation.kind = kind;
        const bool is_sooner = stops && kind == ExpectationKind::no_reach;
        expectation.turns = is_sooner ? Turn{std::max(1, turns.number - 1)} : turns;
        return expectation;
    };
    offer(ExpectationKind::reach).unit = unit.id;
    if (stops) {
        offers.push_back({{.at = cell, .unit = unit.id, .cost = reach->cost, .turns = turns}});
    }
    offer(ExpectationKind::no_reach).unit = unit.id;
    for (const ExpectationKind kind : {ExpectationKind::reach, ExpectationKind::no_reach}) {
        io::Expectation& of_its_like = offer(kind);
        of_its_like.team = unit.team;
        of_its_like.profile = unit.profile;
    }
    if (!unit.team.empty()) {
        offer(ExpectationKind::no_reach).team = unit.team;
    }
}

void offer_safety(const Editor& editor, const Unit* selected, Cell cell, const PinOffer& place,
                  std::vector<PinOffer>& offers) {
    constexpr std::size_t most_offers = 12;
    const Snapshot snapshot = editor.document().snapshot();
    const Occupancy& occupancy = snapshot.scenario().occupancy;
    const std::vector<UnitIndex> there = snapshot.units_at(cell);
    const Unit* standing = there.empty() ? nullptr : &snapshot.unit(there.front());
    for (const TeamId& team : occupancy.team_ids()) {
        if (offers.size() >= most_offers || team.empty()) {
            continue;
        }
        if (standing != nullptr && !occupancy.are_allies(standing->team, team)) {
            offers.push_back({{.kind = ExpectationKind::safe, .unit = standing->id, .team = team}});
        }
        if (selected == nullptr || !occupancy.are_allies(selected->team, team)) {
            io::Expectation& expectation = offers.emplace_back(place).expectation;
            expectation.kind = ExpectationKind::safe;
            expectation.team = team;
        }
    }
}

} // namespace

std::vector<PinOffer> pin_offers(const Editor& editor, Cell cell, const io::VariantId& variant) {
    const PinOffer place = place_around(editor, cell);
    const Unit* unit = editor.tab().selected_unit();
    std::vector<PinOffer> offers;
    if (unit != nullptr) {
        offer_moves(editor, *unit, cell, place, offers);
    }
    offer_safety(editor, unit, cell, place, offers);
    for (PinOffer& offer : offers) {
        offer.expectation.variant = variant;
    }
    std::erase_if(offers, [&](const PinOffer& offer) {
        return std::ranges::count(editor.map().expectations, offer.expectation) > 0;
    });
    return offers;
}

} // namespace rangelab::editor
