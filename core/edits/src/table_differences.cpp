#include <rangelab/edits/sharing.hpp>

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/edits/plain_words.hpp>
#include <rangelab/io/map_entries.hpp>
#include <rangelab/io/map_tables.hpp>

#include <fmt/core.h>

#include <map>
#include <utility>

namespace rangelab::edits {
namespace {

/// Each value as the file spells it, by its keys: "costs.forest". Rules are in plain words.
using Spellings = std::map<std::string, std::string>;

void spell_values(const io::JsonValue& value, const std::string& keys, Spellings& spellings) {
    if (keys.starts_with("rules.")) {
        const std::string_view key = value.key();
        spellings[plain_name({io::EntryKind::rule, std::string{key}})] =
            detail::in_quotes(plain_value(key, value.scalar()));
        return;
    }
    if (!value.is(io::JsonKind::object)) {
        spellings[keys] = io::to_json(value).text;
        return;
    }
    for (const io::JsonValue& member : value.members()) {
        spell_values(member, fmt::format("{}{}{}", keys, keys.empty() ? "" : ".", member.key()),
                     spellings);
    }
}

Spellings spellings_of(const io::Json& entry) {
    Spellings spellings;
    spell_values(io::JsonDocument{entry.text, ""}.root(), "", spellings);
    spellings.erase("symbol"); // It only spells the rows.
    return spellings;
}

std::string disagreement(std::string_view what, std::string_view here, std::string_view there) {
    return fmt::format("{}: {} here, {} in the rulebook", what, here.empty() ? "not set" : here,
                       there.empty() ? "not set" : there);
}

void compare_entries(const io::EntryName& name, Spellings here, Spellings there,
                     std::vector<std::string>& lines) {
    for (const auto& [keys, value] : there) {
        here.try_emplace(keys);
    }
    for (const auto& [keys, value] : here) {
        if (value != there[keys]) {
            lines.push_back(disagreement(describe(name) + ", " + keys, value, there[keys]));
        }
    }
}

} // namespace

std::vector<std::string> differences_from(const io::Map& map, const io::Rulebook& book) {
    const io::Tables here = io::tables_of(map);
    std::vector<std::string> lines;
    io::for_each_named_table([&](auto table) {
        for (const auto& entry : here.*table) {
            if (const auto* twin = find_by_id(book.tables.*table, entry.id)) {
                compare_entries(io::entry_name(entry.id), spellings_of(io::to_json(entry)),
                                spellings_of(io::to_json(*twin)), lines);
            }
        }
    });
    const Rules rules = overridden({}, book.tables.rules);
    detail::for_each_rule([&](std::string_view key, auto rule, auto /*in_overrides*/) {
        if (map.scenario.rules.*rule != rules.*rule) {
            const auto words = [&](const Rules& side) {
                return detail::in_quotes(plain_value(key, detail::spell(side.*rule)));
            };
            lines.push_back(disagreement(plain_name({io::EntryKind::rule, std::string{key}}),
                                         words(map.scenario.rules), words(rules)));
        }
    });
    if (here.transitions != book.tables.transitions) {
        lines.push_back(disagreement("crossings", io::to_json(here.transitions).text,
                                     io::to_json(book.tables.transitions).text));
    }
    return lines;
}

} // namespace rangelab::edits
