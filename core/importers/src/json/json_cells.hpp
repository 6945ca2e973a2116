#pragma once

#include <rangelab/importers/source_map.hpp>
#include <rangelab/io/json_reader.hpp>

#include <optional>
#include <string_view>
#include <vector>

/// Recognises cells and legends in JSON that follows no schema.
namespace rangelab::importers {

/// A value, and the cell that it is about.
struct JsonCell {
    Cell at;
    Properties properties{}; ///< Those of a record; a bare value is under the empty name.
    bool had_three_axes = false;
};

/// Neither a list nor an object.
bool is_plain(const io::JsonValue& value);
/// Its elements or members.
std::vector<io::JsonValue> parts_of(const io::JsonValue& value);
Properties properties_of(const io::JsonValue& value);

/// `[x, y]`, or a record with its coordinates in it or under a key such as "position".
std::optional<JsonCell> placed_record(const io::JsonValue& value);
/// The cells of a list of records, or of a table whose keys are "x,y"; none for anything else.
std::vector<JsonCell> listed_cells(const io::JsonValue& list);

/// Whether a key suggests a grid of ground: "tiles", "heightmap".
bool is_ground_name(std::string_view name);
/// Whether a member is a table of what the values of a grid stand for.
bool is_legend(const io::JsonValue& value);

} // namespace rangelab::importers
