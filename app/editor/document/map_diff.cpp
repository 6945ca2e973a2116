#include "editor/document/map_diff.hpp"

#include <bit>
#include <tuple>

namespace rangelab::editor {

using io::Map;

class MapDiff::Part {
public:
    virtual ~Part() = default;
    virtual void flip(Map& map) = 0;
    virtual std::size_t footprint() const = 0;
};

namespace {

/// The tables that can be long. The rest of a map is small, and is kept whole when it changes.
constexpr std::tuple long_tables{
    [](auto& map) -> auto& { return map.scenario.board.terrains; },
    [](auto& map) -> auto& { return map.scenario.board.edges; },
    [](auto& map) -> auto& { return map.scenario.board.links; },
    [](auto& map) -> auto& { return map.scenario.occupancy.units; },
    [](auto& map) -> auto& { return map.scenario.occupancy.objects; },
    [](auto& map) -> auto& { return map.scenario.profiles; },
    [](auto& map) -> auto& { return map.expectations; },
    [](auto& map) -> auto& { return map.scenes; },
    [](auto& map) -> auto& { return map.regions; },
};

template <class Visit> void for_each_long_table(Visit visit) {
    std::apply([&](auto... table) { (visit(table), ...); }, long_tables);
}

/// The entries between a table's unchanged beginning and its unchanged end.
template <class TableOf, class Entry> class TableSplice final : public MapDiff::Part {
public:
    TableSplice(const std::vector<Entry>& before, const std::vector<Entry>& after) {
        const auto [old_first, new_first] = std::ranges::mismatch(before, after);
        const auto [old_last, new_last] =
            std::mismatch(before.rbegin(), std::reverse_iterator{old_first}, after.rbegin(),
                          std::reverse_iterator{new_first});
        position_ = old_first - before.begin();
        in_place_ = new_last.base() - new_first;
        set_aside_.assign(old_first, old_last.base());
    }

    void flip(Map& map) override {
        std::vector<Entry>& table = TableOf{}(map);
        const auto first = table.begin() + position_;
        std::vector<Entry> taken(first, first + in_place_);
        table.insert(table.erase(first, first + in_place_), set_aside_.begin(), set_aside_.end());
        in_place_ = std::ssize(set_aside_);
        set_aside_ = std::move(taken);
    }

    std::size_t footprint() const override {
        // Doubled to allow for the names and tables that entries own.
        return 2 * sizeof(Entry) * std::max(set_aside_.size(), static_cast<std::size_t>(in_place_));
    }

private:
    std::ptrdiff_t position_ = 0;
    std::ptrdiff_t in_place_ = 0;
    std::vector<Entry> set_aside_;
};

class ShortMembers final : public MapDiff::Part {
public:
    static Map of(Map map) {
        Map bulk;
        swap_bulk(map, bulk);
        return map;
    }

    explicit ShortMembers(Map set_aside) : set_aside_{std::move(set_aside)} {}

    void flip(Map& map) override {
        std::swap(map, set_aside_);
        swap_bulk(map, set_aside_);
    }

    std::size_t footprint() const override {
        const std::size_t imported = set_aside_.source
                                         ? set_aside_.source->imported.units.size() +
                                               set_aside_.source->imported.costs.size()
                                         : 0;
        const std::size_t shared =
            set_aside_.rulebook ? io::entry_names(set_aside_.rulebook->book.tables).size() : 0;
        return sizeof(Map) + sizeof(Profile) * shared + set_aside_.caption.size() +
               set_aside_.meta.json.size() +
               sizeof(Team) * (set_aside_.scenario.occupancy.teams.size() + imported);
    }

private:
    static void swap_bulk(Map& a, Map& b) {
        for_each_long_table([&](auto table) { std::swap(table(a), table(b)); });
        std::swap(a.scenario.board.tiles, b.scenario.board.tiles);
    }

    Map set_aside_;
};

/// After a resize no cell lines up with its old self, so the old tiles are kept as they were.
class ReplacedTiles final : public MapDiff::Part {
public:
    ReplacedTiles(Tiles before, const Tiles& after)
        : cells_{std::max(before.bounds().area(), after.bounds().area())},
          set_aside_{std::move(before)} {}

    void flip(Map& map) override { std::swap(map.scenario.board.tiles, set_aside_); }
    std::size_t footprint() const override {
        return cells_ * (sizeof(TerrainIndex) + sizeof(Height));
    }

private:
    std::size_t cells_;
    Tiles set_aside_;
};

/// One chunk of one layer, as runs of before XOR after, which undo and redo alike.
template <class Value> class ChangedCells final : public MapDiff::Part {
public:
    ChangedCells(CellRect chunk, const Tiles& before, const Tiles& after) : chunk_{chunk} {
        for (const Cell cell : chunk) {
            const auto change = static_cast<Bits>(bits_at(before, cell) ^ bits_at(after, cell));
            if (runs_.empty() || runs_.back().change != change) {
                runs_.push_back({0, change});
            }
            ++runs_.back().length;
        }
        runs_.shrink_to_fit();
    }

    void flip(Map& map) override {
        Tiles& tiles = map.scenario.board.tiles;
        CellRect::Iterator cell = chunk_.begin();
        for (const Run run : runs_) {
            for (Bits count = 0; count < run.length; ++count, ++cell) {
                const auto value =
                    std::bit_cast<Value>(static_cast<Bits>(bits_at(tiles, *cell) ^ run.change));
                if constexpr (std::is_same_v<Value, Height>) {
                    tiles.set_height(*cell, value);
                } else {
                    tiles.set_terrain(*cell, value);
                }
            }
        }
    }

    std::size_t footprint() const override { return sizeof(*this) + runs_.size() * sizeof(Run); }

private:
    using Bits = std::uint16_t;
    struct Run {
        Bits length = 0;
        Bits change = 0;
    };

    static Bits bits_at(const Tiles& tiles, Cell cell) {
        if constexpr (std::is_same_v<Value, Height>) {
            return std::bit_cast<Bits>(tiles.height(cell));
        } else {
            return std::bit_cast<Bits>(tiles.terrain(cell));
        }
    }

    CellRect chunk_;
    std::vector<Run> runs_;
};

} // namespace

MapDiff::MapDiff(const Map& before, const Map& after) {
    const Tiles& old_tiles = before.scenario.board.tiles;
    const Tiles& new_tiles = after.scenario.board.tiles;
    if (old_tiles.bounds() == new_tiles.bounds()) {
        for (const CellRect chunk : new_tiles.terrain_changes_since(old_tiles)) {
            parts_.push_back(
                std::make_unique<ChangedCells<TerrainIndex>>(chunk, old_tiles, new_tiles));
        }
        for (const CellRect chunk : new_tiles.height_changes_since(old_tiles)) {
            parts_.push_back(std::make_unique<ChangedCells<Height>>(chunk, old_tiles, new_tiles));
        }
    } else {
        parts_.push_back(std::make_unique<ReplacedTiles>(old_tiles, new_tiles));
    }
    for_each_long_table([&]<class TableOf>(TableOf table) {
        using Entry = typename std::remove_cvref_t<decltype(table(before))>::value_type;
        if (table(before) != table(after)) {
            parts_.push_back(
                std::make_unique<TableSplice<TableOf, Entry>>(table(before), table(after)));
        }
    });
    if (Map members = ShortMembers::of(before); members != ShortMembers::of(after)) {
        parts_.push_back(std::make_unique<ShortMembers>(std::move(members)));
    }
    for (const std::unique_ptr<Part>& part : parts_) {
        footprint_ += part->footprint();
    }
}

MapDiff::MapDiff(MapDiff&& other) noexcept = default;
MapDiff& MapDiff::operator=(MapDiff&& other) noexcept = default;
MapDiff::~MapDiff() = default;

void MapDiff::flip(Map& map) {
    for (const std::unique_ptr<Part>& part : parts_) {
        part->flip(map);
    }
}

} // namespace rangelab::editor
