#pragma once

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/io/map_entries.hpp>

#include <fmt/core.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace rangelab::edits {

/// One thing as it was at the last import, as it is here, and as the source has it now.
template <class T> struct Versions {
    const T& base;
    const T& here;
    const T& there;

    /// The same part of each: a member, or what a function returns a reference to.
    template <class Part> auto of(Part part) const {
        using Value = std::remove_cvref_t<std::invoke_result_t<Part, const T&>>;
        return Versions<Value>{std::invoke(part, base), std::invoke(part, here),
                               std::invoke(part, there)};
    }
    /// The version that counts, or null if both sides changed it, each in its own way.
    const T* agreed() const {
        if (there == base || there == here) {
            return &here;
        }
        return here == base ? &there : nullptr;
    }
};

/// Merges values and tables, and keeps a note of each conflict. `what` names a thing in those.
class ThreeWay {
public:
    template <class T> T value(Versions<T> versions, const std::string& what) {
        const T* const agreed = versions.agreed();
        return agreed != nullptr ? *agreed : by_parts(versions, what);
    }

    /// Entries are matched by `name_of`, which gives the likes of `the unit "Ada"`, and several of
    /// one name by their order. Those from the source that are new come last.
    template <class Entry, class NameOf>
    std::vector<Entry> table(Versions<std::vector<Entry>> tables, NameOf name_of) {
        if (tables.there == tables.base) {
            return tables.here;
        }
        struct Row {
            const Entry* base = nullptr;
            const Entry* here = nullptr;
            const Entry* there = nullptr;
        };
        using Rows = std::map<std::pair<std::string, std::size_t>, Row>;
        Rows rows;
        std::vector<typename Rows::iterator> order;
        const auto enter = [&](const std::vector<Entry>& entries, const Entry* Row::* side) {
            std::map<std::string, std::size_t> seen;
            for (const Entry& entry : entries) {
                const std::string name = name_of(entry);
                const auto [row, is_new] = rows.try_emplace({name, seen[name]++});
                row->second.*side = &entry;
                if (is_new) {
                    order.push_back(row);
                }
            }
        };
        enter(tables.here, &Row::here);
        enter(tables.there, &Row::there);
        enter(tables.base, &Row::base);

        std::vector<Entry> merged;
        for (const auto& row : order) {
            const auto& [base, here, there] = row->second;
            if (std::optional<Entry> kept = entry(base, here, there, row->first.first)) {
                merged.push_back(std::move(*kept));
            }
        }
        return merged;
    }

    void note(std::string line) { notes_.push_back(std::move(line)); }
    std::vector<std::string> take_notes() { return std::move(notes_); }

private:
    template <class Entry>
    std::optional<Entry> entry(const Entry* base, const Entry* here, const Entry* there,
                               const std::string& what) {
        if (base != nullptr && here != nullptr && there != nullptr) {
            return value(Versions<Entry>{*base, *here, *there}, what);
        }
        const auto same = [](const Entry* a, const Entry* b) {
            return a == nullptr || b == nullptr ? a == b : *a == *b;
        };
        const Entry* kept = here;
        if (same(here, base)) {
            kept = there;
        } else if (!same(there, base) && !same(there, here)) {
            if (base == nullptr) {
                note(what + " was added both here and in the source, and stays as it is here");
            } else if (there == nullptr) {
                note(what + " is gone from the source, but stays, since it was changed here");
            } else {
                note(what + " was changed in the source, but stays out, since it was removed here");
            }
        }
        return kept != nullptr ? std::optional{*kept} : std::nullopt;
    }

    template <class T> static std::string spelled(const T& value) {
        const std::string text = io::to_json(value).text;
        constexpr std::size_t longest = 60;
        if (text.size() > longest) {
            return "something long";
        }
        return text == "null" ? "none" : text;
    }

    /// A value that has no parts is in conflict.
    template <class T> T by_parts(Versions<T> versions, const std::string& what) {
        if constexpr (std::is_same_v<T, io::SavedScene>) {
            note(what + " was changed both here and in the source; the source's counts");
            return versions.there;
        } else if constexpr (std::is_null_pointer_v<decltype(io::json_fields<T>)>) {
            note(fmt::format("{} was changed both here, to {}, and in the source, to {}; the "
                             "source's counts",
                             what, spelled(versions.here), spelled(versions.there)));
            return versions.there;
        } else {
            T merged = versions.here;
            std::apply(
                [&](const auto&... fields) {
                    (merge_member(merged, versions, fields.key, fields.member, what), ...);
                },
                io::json_fields<T>);
            return merged;
        }
    }

    template <class Key, class Value>
    std::map<Key, Value> by_parts(Versions<std::map<Key, Value>> tables, const std::string& what) {
        std::map<Key, Value> keys = tables.here;
        keys.insert(tables.there.begin(), tables.there.end());
        std::map<Key, Value> merged;
        for (const auto& each : keys) {
            const auto in = [&](const std::map<Key, Value>& table) {
                const auto found = table.find(each.first);
                return found == table.end() ? std::nullopt : std::optional{found->second};
            };
            const std::optional<Value> kept = value(
                Versions<std::optional<Value>>{in(tables.base), in(tables.here), in(tables.there)},
                fmt::format("{} in {}", detail::in_quotes(each.first.text()), what));
            if (kept) {
                merged.emplace(each.first, *kept);
            }
        }
        return merged;
    }

    RuleOverrides by_parts(Versions<RuleOverrides> rules, const std::string& what) {
        RuleOverrides merged;
        detail::for_each_rule([&](std::string_view key, auto /*in_rules*/, auto member) {
            merge_member(merged, rules, key, member, what);
        });
        return merged;
    }

    Rules by_parts(Versions<Rules> rules, const std::string& what) {
        Rules merged;
        detail::for_each_rule([&](std::string_view key, auto member, auto /*in_overrides*/) {
            merge_member(merged, rules, key, member, what);
        });
        return merged;
    }

    template <class T, class Member>
    void merge_member(T& merged, Versions<T> versions, std::string_view key, Member member,
                      const std::string& what) {
        merged.*member = value(versions.of(member), fmt::format("the {} of {}", key, what));
    }

    std::vector<std::string> notes_;
};

} // namespace rangelab::edits
