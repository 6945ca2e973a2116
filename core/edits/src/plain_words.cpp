#include <rangelab/edits/plain_words.hpp>

#include <rangelab/base/text.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace rangelab::edits {

const std::vector<RuleInfo>& rule_sheet() {
    using enum RuleInfo::Number;
    static const std::vector<RuleChoice> passages{
        {"block", "Block the way"}, {"pass", "Cross, but do not stop"}, {"share", "Cross or stop"}};
    static const std::vector<RuleInfo> sheet{
        {"ally", "Occupied cells", "Allies", "What a cell with a friendly unit allows.", passages},
        {"ally_cost",
         "Occupied cells",
         "Ally cost",
         "Added for each ally on the cell entered.",
         {},
         cost},
        {"enemy", "Occupied cells", "Enemies", "What a cell with a hostile unit allows.", passages},
        {"enemy_cost",
         "Occupied cells",
         "Enemy cost",
         "Added for each enemy on the cell entered.",
         {},
         cost},
        {"blocker", "Occupied cells", "Blockers", "What a blocker or a closed door allows.",
         passages},
        {"stacking",
         "Occupied cells",
         "Added costs",
         "How the costs of units and hazards on one cell combine.",
         {{"add", "All add up"}, {"max", "Only the dearest counts"}}},
        {"zoc",
         "Zone of control",
         "Next to an enemy",
         "What the cells around an enemy do.",
         {{"none", "Nothing special"},
          {"stop", "Entering ends the move"},
          {"no_slip", "No step from zone to zone"},
          {"same_enemy", "Circling one ends the move"},
          {"toll", "Leaving costs extra"}}},
        {"zoc_cost",
         "Zone of control",
         "Zone toll",
         "Added for each step out of a zone cell.",
         {},
         cost},
        {"zoc_ally_lifts",
         "Zone of control",
         "An ally's cell",
         "Whether a friend shields the cell it holds.",
         {{"false", "Is in the zone"}, {"true", "Is out of the zone"}}},
        {"diagonal",
         "Steps",
         "Diagonals",
         "The price of a diagonal on an eight-way grid.",
         {{"alternate", "5-10-5"}},
         factor,
         "Cost times",
         "1.5"},
        {"diagonal_round",
         "Steps",
         "Diagonal price",
         "What becomes of the fraction in a diagonal's price.",
         {{"exact", "Exact"}, {"down", "Rounded down"}}},
        {"corners",
         "Steps",
         "Cutting corners",
         "When a diagonal may pass the two cells beside it.",
         {{"never", "Both must be open"},
          {"one", "One must be open"},
          {"always", "Even between walls"}}},
        {"last_step",
         "Steps",
         "The last step",
         "Whether points left over buy a dearer step.",
         {{"afford", "Must be paid in full"},
          {"any", "Any point left will do"},
          {"first", "Paid, unless it is the first"}}},
        {"void",
         "Steps",
         "Void",
         "What a cell with no tile costs.",
         {{"blocked", "Blocked"}},
         entry_cost,
         "Costs",
         "1"},
        {"climb",
         "Heights",
         "Climbing",
         "The most levels that one step may go up.",
         {{"any", "Any height"}},
         levels,
         "At most",
         "1"},
        {"drop",
         "Heights",
         "Dropping",
         "The most levels that one step may go down.",
         {{"any", "Any height"}},
         levels,
         "At most",
         "2"},
        {"climb_cost", "Heights", "Climb cost", "Added for each level up.", {}, cost},
        {"drop_cost", "Heights", "Drop cost", "Added for each level down.", {}, cost},
        {"line_of_sight",
         "Attacks",
         "Line of sight",
         "Whether walls and blockers stop a shot.",
         {{"false", "Not needed"}, {"true", "Needed"}}},
    };
    return sheet;
}

const RuleInfo& rule_info(std::string_view key) {
    const auto found = std::ranges::find(rule_sheet(), key, &RuleInfo::key);
    if (found == rule_sheet().end()) {
        throw Error{"there is no rule " + detail::in_quotes(key)};
    }
    return *found;
}

std::string plain_value(std::string_view key, std::string_view value) {
    const RuleInfo& rule = rule_info(key);
    const auto choice = std::ranges::find(rule.choices, value, &RuleChoice::value);
    if (choice != rule.choices.end()) {
        return std::string{choice->label};
    }
    return fmt::format("{}{}{}", rule.number_label, rule.number_label.empty() ? "" : " ", value);
}

std::string plain_setting(std::string_view key, std::string_view value) {
    return fmt::format("{}: {}", rule_info(key).label, base::lower_case(plain_value(key, value)));
}

std::span<const std::string_view> plain_grid_names() {
    static constexpr auto names = std::to_array<std::string_view>(
        {"Squares, four ways", "Squares, eight ways", "Hexes, odd rows shifted",
         "Hexes, even rows shifted", "Hexes, odd columns shifted", "Hexes, even columns shifted"});
    static_assert(names.size() == detail::names_of(std::type_identity<Grid>{}).size());
    return names;
}

std::string_view plain_name(Grid grid) {
    return plain_grid_names()[static_cast<std::size_t>(grid)];
}

std::string plain_name(const io::EntryName& entry) {
    return describe(entry.kind == io::EntryKind::rule
                        ? io::EntryName{entry.kind, std::string{rule_info(entry.id).label}}
                        : entry);
}

} // namespace rangelab::edits
