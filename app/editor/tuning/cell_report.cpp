#include "editor/tuning/cell_report.hpp"

#include "editor/tables/table_edits.hpp"
#include "editor/tools/aiming.hpp"

#include <rangelab/board/detail/spelling.hpp>

#include <fmt/format.h>

namespace rangelab::editor {
namespace {

/// Adds to the fact with this label, up to a few items.
class FactList {
public:
    void add(std::string_view label, const std::string& item) {
        constexpr std::size_t most_items = 8;
        if (facts_.empty() || facts_.back().label != label) {
            facts_.push_back({std::string{label}, item});
            items_ = 1;
        } else if (++items_ <= most_items + 1) {
            facts_.back().value += ", " + (items_ > most_items ? "and more" : item);
        }
    }
    std::vector<Fact> take() { return std::move(facts_); }

private:
    std::vector<Fact> facts_;
    std::size_t items_ = 0;
};

std::string object_in_words(const Object& object) {
    switch (object.kind) {
    case ObjectKind::door:
        return object.open ? "open door" : "closed door";
    case ObjectKind::hazard:
        return "hazard (" + to_string(object.cost) + (object.ends_move ? ", ends the move)" : ")");
    case ObjectKind::reservation:
        return object.reserved_for.empty() ? "reserved"
                                           : "reserved for " + object.reserved_for.text();
    case ObjectKind::blocker:
        break;
    }
    return "blocker";
}

void report_ground(FactList& facts, const Picture& picture, Cell cell) {
    const Board& board = picture.snapshot.scenario().board;
    const Terrain* terrain = board.terrain_at(cell);
    facts.add("Ground", terrain == nullptr ? "void" : terrain->id.text());
    if (const std::optional<Mover> mover = render::mover_of(picture.snapshot, picture.view)) {
        const StepRules& rules = mover->step_rules;
        const Cost cost = rules.ground_cost(cell);
        facts.add("Ground", cost.is_finite() ? to_string(cost) + " to enter" : "blocked");
        if (rules.in_zone(cell)) {
            facts.add("Ground", "in a zone of control");
        }
    }
    if (terrain != nullptr && terrain->no_zone) {
        facts.add("Ground", "never in a zone");
    }
    if (const Height height = board.tiles.height(cell); height != Height{}) {
        facts.add("Ground", fmt::format("level {}", height.level));
    }
}

void report_occupants(FactList& facts, const Snapshot& snapshot, Cell cell) {
    for (const UnitIndex index : snapshot.units_at(cell)) {
        const Unit& unit = snapshot.unit(index);
        std::string traits = unit.team.text() + ' ' + unit.profile.text();
        if (const std::int32_t size = snapshot.body(index).size; size > 1) {
            traits += fmt::format(", size {}", size);
        }
        for (const UnitTag& tag : tags_of(snapshot.scenario(), unit)) {
            traits += ", " + tag.text();
        }
        facts.add("Here",
                  fmt::format("{} ({}{})", unit.id.text(), traits, unit.hidden ? ", hidden" : ""));
    }
    for (const ObjectIndex index : snapshot.objects_at(cell)) {
        facts.add("Here", object_in_words(snapshot.object(index)));
    }
    for (const Step& exit : snapshot.links_from(cell)) {
        const std::vector<UnitTag>& only =
            snapshot.scenario().board.links[position_of(*exit.link)].only;
        facts.add("Here", "link to " + to_string(exit.to) +
                              (only.empty() ? "" : " (only " + tag_list(only) + ")"));
    }
    for (const EdgeIndex index : snapshot.edges_at(cell)) {
        const Edge& edge = snapshot.edge(index);
        facts.add("Edges", fmt::format("{} to {}{}", edge.type.text(),
                                       to_string(edge.from == cell ? edge.to : edge.from),
                                       !edge.applies_from(cell)              ? " (free)"
                                       : snapshot.edge_type(index).ends_move ? " (ends the move)"
                                                                             : ""));
    }
}

void report_range(FactList& facts, const render::Readings& readings, Cell cell) {
    const RangeField& range = readings.range->field;
    const std::optional<Reach> reach = range.at(cell);
    if (!reach) {
        facts.add("Range", "out of reach");
        if (const auto far =
                readings.whole_field ? readings.whole_field->field.at(cell) : std::nullopt) {
            facts.add("Range", "would cost " + to_string(far->cost));
        }
        return;
    }
    const std::optional<Cell> from = range.predecessor(cell);
    if (!from) {
        facts.add("Range", "the start");
        return;
    }
    facts.add("Range",
              reach->turn == Turn{}
                  ? fmt::format("{} of {}", to_string(reach->cost),
                                range.budget().is_finite() ? to_string(range.budget()) : "any")
                  : fmt::format("{} in turn {}", to_string(reach->cost), reach->turn.number));
    facts.add("Range", "from " + to_string(*from));
    facts.add("Range", reach->may_stop ? "may stop" : "cross only");
    if (reach->ended) {
        facts.add("Range", "ends the move");
    }
}

void report_contest(FactList& facts, const render::Readings& readings, Cell cell) {
    if (readings.threat) {
        const std::vector<UnitId> units = readings.threat->units(cell);
        if (units.empty()) {
            facts.add("Danger", "none");
        }
        for (const UnitId& unit : units) {
            facts.add("Danger", &unit == units.data()
                                    ? fmt::format("{}: {}", units.size(), unit.text())
                                    : unit.text());
        }
    }
    if (const auto* first = readings.influence ? readings.influence->cells.find(cell) : nullptr) {
        facts.add(
            "First here",
            fmt::format("{} in turn {}",
                        first->contested ? "a tie" : readings.influence->teams[first->team].text(),
                        first->turn.number));
    }
}

} // namespace

std::vector<Fact> facts_about(const Picture& picture, Cell cell) {
    FactList facts;
    if (picture.snapshot.scenario().board.bounds().contains(cell)) {
        report_ground(facts, picture, cell);
        if (picture.readings.range) {
            const Cell stop = destination_for(picture, cell);
            if (stop != cell) {
                facts.add("Range", "covered by a stop on " + to_string(stop));
            }
            report_range(facts, picture.readings, stop);
        }
        report_occupants(facts, picture.snapshot, cell);
        report_contest(facts, picture.readings, cell);
    }
    return facts.take();
}

} // namespace rangelab::editor
