#include "mapping/import_record.hpp"

#include <rangelab/base/base64.hpp>
#include <rangelab/base/numbers.hpp>
#include <rangelab/codec/compression.hpp>
#include <rangelab/io/map_file.hpp>

#include <set>

namespace rangelab::importers {
namespace {

/// The parts that release 1 reads.
io::ImportRecord summary_of(const Scenario& scenario) {
    io::ImportRecord record;
    for (const Terrain& terrain : scenario.board.terrains) {
        record.costs[terrain.id] = terrain.cost;
    }
    for (const Profile& profile : scenario.profiles) {
        if (!profile.costs.empty()) {
            record.profile_costs[profile.id] = profile.costs;
        }
    }
    for (const Unit& unit : scenario.occupancy.units) {
        record.units[unit.id] = unit.at;
    }
    std::set<Cell> cells;
    for (const Object& object : scenario.occupancy.objects) {
        if (is_shown_in_source(object)) {
            cells.insert(object.at);
        }
    }
    record.objects = {cells.begin(), cells.end()};
    return record;
}

io::Map unpacked(std::string_view packed) {
    const std::size_t colon = packed.find(':');
    const auto size = base::parse_whole<std::size_t>(packed.substr(0, colon));
    std::optional<std::string> text;
    if (size && *size <= io::largest_file) {
        text = codec::inflated(base::from_base64(packed.substr(colon + 1)), *size);
    }
    return io::read_map(text.value_or(""), "the record").map;
}

} // namespace

// Packed, it adds little to the file, and searching and replacing in the map does not reach it.
io::ImportRecord record_of(const io::Map& map) {
    io::Map bare = map;
    bare.source.reset();
    bare.rulebook.reset();
    const std::string text = io::write_map(bare);
    io::ImportRecord record = summary_of(map.scenario);
    record.packed = std::to_string(text.size()) + ':' + base::to_base64(codec::deflated(text));
    return record;
}

std::optional<io::Map> recorded_map(const io::ImportRecord& record) {
    try {
        io::Map map = unpacked(record.packed);
        io::ImportRecord summary = summary_of(map.scenario);
        summary.packed = record.packed;
        return summary == record ? std::optional{std::move(map)} : std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // The summary still serves, and `refresh` says what it cannot tell.
    }
}

} // namespace rangelab::importers
