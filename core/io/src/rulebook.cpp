#include <rangelab/io/rulebook.hpp>

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <array>
#include <map>
#include <string_view>

namespace rangelab::io {
namespace {

/// An id that `own` repeats stays repeated, for validation to find.
template <class Entry> void lay_entries(std::vector<Entry>& shared, const std::vector<Entry>& own) {
    std::map<Id<Entry>, std::size_t> replaceable;
    for (std::size_t position = 0; position < shared.size(); ++position) {
        replaceable.emplace(shared[position].id, position);
    }
    for (const Entry& entry : own) {
        if (const auto replaced = replaceable.extract(entry.id)) {
            shared[replaced.mapped()] = entry;
        } else {
            shared.push_back(entry);
        }
    }
}

} // namespace

Tables laid_over(Tables shared, const Tables& own) {
    for_each_named_table([&](auto table) { lay_entries(shared.*table, own.*table); });
    shared.transitions.insert(shared.transitions.begin(), own.transitions.begin(),
                              own.transitions.end());
    detail::for_each_rule([&](std::string_view /*key*/, auto /*in_rules*/, auto rule) {
        if (own.rules.*rule) {
            shared.rules.*rule = own.rules.*rule;
        }
    });
    return shared;
}

std::set<EntryName> entry_names(const Tables& tables) {
    std::set<EntryName> names;
    for_each_named_table([&](auto table) {
        for (const auto& entry : tables.*table) {
            names.insert(entry_name(entry.id));
        }
    });
    detail::for_each_rule([&](std::string_view key, auto /*in_rules*/, auto rule) {
        if (tables.rules.*rule) {
            names.insert({EntryKind::rule, std::string{key}});
        }
    });
    return names;
}

std::string describe(const EntryName& entry) {
    constexpr std::array nouns{"terrain ", "edge type ", "profile ", "variant ", "rule "};
    return nouns.at(static_cast<std::size_t>(entry.kind)) + detail::in_quotes(entry.id);
}

} // namespace rangelab::io
