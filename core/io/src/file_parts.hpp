#pragma once

#include <rangelab/board/limits.hpp>
#include <rangelab/io/map_entries.hpp>
#include <rangelab/io/rulebook.hpp>

#include <span>

/// What map files and rulebook files have in common.
namespace rangelab::io {

struct FileKind {
    std::string_view format; ///< The value of its `format` key.
    std::string_view noun;
    std::int32_t newest_version;
};

inline constexpr std::string_view rulebook_format = "rangelab-rulebook";

/// Parses a file, and checks its size, format and version before anything else, so that a newer
/// one is refused as such and not for its keys.
JsonDocument parse_file(std::string_view text, std::string_view file_name, const FileKind& kind);

template <class T>
std::vector<T> read_table(const JsonValue& root, std::string_view key,
                          std::size_t most = json_value_limit) {
    const std::optional<JsonValue> list = root.find(key);
    return list ? JsonCodec<std::vector<T>>::read(*list, most) : std::vector<T>{};
}

/// For the tables that `find_error` does not see.
template <class T> std::vector<T> read_named_table(const JsonValue& root, std::string_view key) {
    std::vector<T> table = read_table<T>(root, key, T::limit);
    std::set<Id<T>> ids;
    for (std::size_t position = 0; position < table.size(); ++position) {
        const Id<T>& id = table[position].id;
        if (id.empty() || !ids.insert(id).second) {
            root.at(key).elements()[position].at("id").fail(
                id.empty() ? "an id cannot be empty"
                           : "duplicate id " + detail::in_quotes(id.text()));
        }
    }
    return table;
}

template <class T>
void write_table(JsonObject& file, std::string_view key, const std::vector<T>& table) {
    if (!table.empty()) {
        file.add(key, json_lines(table));
    }
}

/// The tables that a file states. Its terrains' symbols must suit those of `shared` that stay.
Tables read_tables(const JsonValue& root, const Tables& shared = {});

/// The `rules` and `costs` of a scene or variant. Laying them over a map must never fail, so they
/// meet the same tests as the map's own.
void read_overrides(const JsonValue& object, RuleOverrides& rules, CostOverrides& costs);

/// An object of moves by id, if there is one under the key.
template <class Key>
void read_moves(const JsonValue& object, std::string_view key, std::map<Key, Cost>& moves) {
    if (const std::optional<JsonValue> written = object.find(key)) {
        moves = written->as<std::map<Key, Cost>>();
        for (const JsonValue& move : written->members()) {
            if (move.as<Cost>() > limits::cost) {
                move.fail_expecting("a number of points up to " + to_string(limits::cost));
            }
        }
    }
}

/// The problem as a message, with the line of the entry that its place ("units[2].at") lies in.
std::string problem_message(const JsonValue& root, const Problem& problem);

/// The parts of a place: "units", 2 and ".at".
struct PlaceParts {
    std::string key;
    std::optional<std::size_t> position;
    std::string rest;
};
PlaceParts parts_of_place(const std::string& place);

} // namespace rangelab::io
