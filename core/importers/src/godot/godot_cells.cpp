#include "godot/godot_cells.hpp"

#include "godot/godot_placement.hpp"
#include "support/binary.hpp"

#include <rangelab/base/base64.hpp>
#include <rangelab/board/detail/spelling.hpp>

#include <fmt/core.h>

#include <limits>

namespace rangelab::importers {
namespace {

/// x, y, source, atlas x, atlas y and alternative, in 16 bits each.
constexpr std::size_t cell_record_size = 12;

/// The numbers of a packed array, as the bytes that they are in memory.
template <class Element> std::string packed_bytes(std::string_view value) {
    const std::string_view list = godot_arguments(value);
    if (list.starts_with('"')) {
        return base::from_base64(godot_string(list));
    }
    std::string bytes;
    base::for_each_part(list, ", \t\r\n", [&](std::string_view part) {
        const std::optional<std::int64_t> number = to_integer(part);
        using Unsigned = std::make_unsigned_t<Element>;
        if (!number || *number < std::numeric_limits<Element>::min() ||
            *number > std::numeric_limits<Unsigned>::max()) {
            throw Error{detail::in_quotes(codec::as_utf8(part)) +
                        " does not belong in a layer's cells"};
        }
        append_little_endian(bytes, static_cast<Unsigned>(*number));
    });
    return bytes;
}

std::string cell_records(GodotValue data, bool is_versioned) {
    try {
        std::string bytes = is_versioned ? packed_bytes<std::uint8_t>(data.text)
                                         : packed_bytes<std::int32_t>(data.text);
        if (is_versioned && bytes.size() >= 2) {
            if (const auto version = read_little_endian<std::uint16_t>(bytes, 0); version != 0) {
                throw Error{fmt::format("the cells are in format {}; only 0 is known", version)};
            }
            bytes.erase(0, 2);
        }
        if (bytes.size() % cell_record_size != 0) {
            throw Error{"the layer's data ends in the middle of a cell"};
        }
        return bytes;
    } catch (const Error& error) {
        data.file->fail(data.text, error.what());
    }
}

} // namespace

std::vector<GodotCell> decode_cells(GodotValue data, CellFormat format) {
    constexpr std::uint16_t no_source = 0xFFFF;
    constexpr std::uint16_t without_transform = 0x8FFF;
    const std::string records = cell_records(data, format == CellFormat::tile_map_layer);
    std::vector<GodotCell> cells;
    for (std::size_t start = 0; start < records.size(); start += cell_record_size) {
        const auto field = [&](std::size_t index) {
            return read_little_endian<std::uint16_t>(records, start + 2 * index);
        };
        const Cell at{static_cast<std::int16_t>(field(0)), static_cast<std::int16_t>(field(1))};
        if (field(2) == no_source) {
            continue;
        }
        // Godot 3 has the id, its flip bits, and then the piece of an autotile or atlas.
        const unsigned flips =
            format == CellFormat::godot_3 ? unsigned{field(3)} >> 13U : unsigned{field(5)} >> 12U;
        cells.push_back(
            {at,
             format == CellFormat::godot_3
                 ? GodotTileId{field(2), field(4), field(5)}
                 : GodotTileId{field(2), field(3), field(4),
                               static_cast<std::uint16_t>(field(5) & without_transform)},
             {(flips & 1U) != 0, (flips & 2U) != 0, (flips & 4U) != 0}});
    }
    return cells;
}

GodotLattice godot_3_lattice(const GodotNode& node) {
    GodotLattice lattice{.tile = pair_of(node, "cell_size", {64, 64})};
    const GodotValue mode = node["mode"];
    const std::string_view half = node["cell_half_offset"].text;
    const bool is_shifted = !half.empty() && half != "2";
    if (mode.text == "2" || (mode.text == "1" && is_shifted)) {
        mode.file->fail(mode.text, "a TileMap in the Custom mode, or isometric with a half offset, "
                                   "cannot be represented in Godot's own coordinates");
    }
    if (mode.text == "1") {
        lattice.diamond = GodotLattice::Diamond::down;
        lattice.shift.x = -0.5;
    } else if (is_shifted) {
        const bool shifts_rows = half == "0" || half == "3";
        const bool shifts_back = half == "3" || half == "4";
        const Grid forward = shifts_rows ? Grid::hex_odd_r : Grid::hex_odd_q;
        const Grid back = shifts_rows ? Grid::hex_even_r : Grid::hex_even_q;
        lattice.grid = shifts_back ? back : forward;
        (shifts_rows ? lattice.shift.x : lattice.shift.y) = shifts_back ? -0.5 : 0;
    }
    return lattice;
}

} // namespace rangelab::importers
