#include <rangelab/edits/change.hpp>

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/edits/plain_words.hpp>

#include <fmt/core.h>

namespace rangelab::edits {
namespace {

struct ChangeDescriber {
    static std::string scope(const ProfileId& profile) {
        return profile.empty() ? "" : " for " + profile.text();
    }
    static std::string price(const std::string& what, std::optional<Cost> cost,
                             const ProfileId& profile) {
        if (!cost) {
            return fmt::format("Reset the cost of {}{}", what, scope(profile));
        }
        return cost->is_finite() ? fmt::format("Set the cost of {} to {}{}", what, to_string(*cost),
                                               scope(profile))
                                 : fmt::format("Block {}{}", what, scope(profile));
    }

    std::string operator()(const SetMove& change) const {
        return fmt::format("Set the move of {} to {}",
                           change.unit.empty() ? change.profile.text() : change.unit.text(),
                           to_string(change.move));
    }
    std::string operator()(const SetTerrainCost& change) const {
        return price(change.terrain.text(), change.cost, change.profile);
    }
    std::string operator()(const SetTagCost& change) const {
        return price("the tag " + change.tag.text(), change.cost, change.profile);
    }
    std::string operator()(const SetEdgeCost& change) const {
        return price("crossing " + change.type.text(), change.cost, change.profile);
    }
    std::string operator()(const SetRule& change) const {
        return change.value ? fmt::format("Set the rule {} to {}{}", change.key, *change.value,
                                          scope(change.profile))
                            : fmt::format("Reset the rule {}{}", change.key, scope(change.profile));
    }
    std::string operator()(const SetGrid& change) const {
        return "Use the grid " + detail::spell(change.grid);
    }
    std::string operator()(const AllowStop& change) const {
        return fmt::format("{} {} stop on {}", change.allowed ? "Let" : "Do not let",
                           change.profile.text(), change.terrain.text());
    }
    std::string operator()(const RemoveUnit& change) const {
        return "Remove the unit " + change.unit.text();
    }
    std::string operator()(const ClearObject& change) const {
        return fmt::format("{} the {} at {}", change.kind == ObjectKind::door ? "Open" : "Remove",
                           detail::spell(change.kind), to_string(change.at));
    }
    std::string operator()(const OpenEdge& change) const {
        return fmt::format("Open the {} between {} and {}", change.type.text(),
                           to_string(change.from), to_string(change.to));
    }
    std::string operator()(const SetPoints& change) const {
        return fmt::format("Set the points of {} to {}", change.unit.text(),
                           to_string(change.points));
    }
    std::string operator()(const SetSize& change) const {
        return fmt::format("Set the size of {} to {}",
                           change.unit.empty() ? change.profile.text() : change.unit.text(),
                           change.size);
    }
    std::string operator()(const RevealUnit& change) const {
        return "Reveal the unit " + change.unit.text();
    }
    std::string operator()(const SetTransition& change) const {
        const std::optional<Cost> cost = change.transition.cost;
        const std::string steps =
            "steps " + describe_steps(change.transition) + scope(change.profile);
        if (cost == Cost::blocked()) {
            return "Block " + steps;
        }
        return fmt::format("Let {} cost {} and {}end the move", steps,
                           cost ? to_string(*cost) : "what the terrain does",
                           change.transition.ends_move ? "" : "not ");
    }
    std::string operator()(const SetMeeting& change) const {
        return meets(change, detail::spell(change.meeting.passage.value_or(Passage::block)));
    }
    static std::string meets(const SetMeeting& change, const std::string& passage) {
        const Meeting& meeting = change.meeting;
        return fmt::format("Set how {} meets {} to {}{}{}", change.profile.text(),
                           describe_units(meeting), meeting.passage ? passage : "the usual passage",
                           meeting.cost ? ", cost " + to_string(*meeting.cost) : "",
                           meeting.zone ? "" : ", no zone");
    }
    std::string operator()(const SetEndsMove& change) const {
        return fmt::format("Let crossing {} {}end the move", change.type.text(),
                           change.ends_move ? "" : "not ");
    }
    std::string operator()(const SetNoZone& change) const {
        return (change.no_zone ? "Keep zones of control off " : "Let zones of control cover ") +
               change.terrain.text();
    }
    std::string operator()(const OpenLink& change) const {
        return fmt::format("Open the link from {} to {} to every unit", to_string(change.from),
                           to_string(change.to));
    }
    std::string operator()(const RemoveLink& change) const {
        return fmt::format("Remove the link from {} to {}", to_string(change.from),
                           to_string(change.to));
    }
};

struct PlainDescriber : ChangeDescriber {
    using ChangeDescriber::operator();

    std::string operator()(const SetRule& change) const {
        const std::string_view rule = rule_info(change.key).label;
        return change.value
                   ? fmt::format(R"(Set "{}" to "{}"{})", rule,
                                 plain_value(change.key, *change.value), scope(change.profile))
                   : fmt::format(R"(Reset "{}"{})", rule, scope(change.profile));
    }
    std::string operator()(const SetGrid& change) const {
        return "Use the grid " + detail::in_quotes(plain_name(change.grid));
    }
    std::string operator()(const SetMeeting& change) const {
        const std::string passage = detail::spell(change.meeting.passage.value_or(Passage::block));
        return meets(change, detail::in_quotes(plain_value("ally", passage)));
    }
};

} // namespace

std::string describe(const Change& change) {
    return std::visit(ChangeDescriber{}, change);
}

std::string plain_words(const Change& change) {
    return std::visit(PlainDescriber{}, change);
}

std::string describe_steps(const Transition& transition) {
    const auto name = [](const GroundName& ground) {
        return ground.empty() ? "anywhere" : ground.text();
    };
    return fmt::format("from {} to {}", name(transition.from), name(transition.to));
}

std::string describe_units(const Meeting& meeting) {
    const char* side = meeting.side == Allegiance::ally ? "allies" : "enemies";
    return (meeting.side ? side : "units") +
           (meeting.tag.empty() ? "" : " tagged " + meeting.tag.text());
}

} // namespace rangelab::edits
