#include "importing.hpp"

#include <map>
#include <random>
#include <set>

namespace rangelab::test {
namespace {

/// A level as fields: "cell 3", "height 3", "cost t1", "u2 team"... A unit is there if its "at" is.
using Fields = std::map<std::string, int>;

constexpr int level_width = 12;
constexpr int level_terrains = 3; ///< The first cells show one each, and are never painted.
constexpr int level_units = 4;
constexpr auto unit_keys = std::to_array<const char*>({" at", " team", " profile", " move"});

std::string numbered(const char* word, int number) {
    return word + std::to_string(number);
}

class LevelEditor {
public:
    explicit LevelEditor(std::uint32_t seed) : random_{seed} {}

    Fields edited(Fields level) {
        for (int edits = below(7); edits > 0; --edits) {
            const int cell = level_terrains + below(level_width - level_terrains);
            const std::string unit = numbered("u", below(level_units));
            const int choice = below(6);
            if (choice == 0) {
                level[numbered("cell ", cell)] = below(level_terrains);
            } else if (choice == 1) {
                level[numbered("height ", cell)] = below(3);
            } else if (choice == 2) {
                level[numbered("cost t", below(level_terrains))] = 1 + below(4);
            } else if (choice == 3 || !level.contains(unit + " at")) {
                add_or_remove(unit, level);
            } else {
                const char* const key = unit_keys.at(static_cast<std::size_t>(below(4)));
                level[unit + key] = 1 + below(4);
            }
        }
        return level;
    }

private:
    int below(int count) { return static_cast<int>(random_() % static_cast<std::uint32_t>(count)); }

    void add_or_remove(const std::string& unit, Fields& level) {
        for (const char* key : unit_keys) {
            if (level.erase(unit + key) == 0) {
                level[unit + key] = 1 + below(4);
            }
        }
    }

    std::mt19937 random_;
};

std::string tiled_level(const Fields& level) {
    std::string tiles;
    for (int id = 0; id < level_terrains * 3; ++id) {
        tiles += tiled_tile(id + 1, {{"terrain", numbered("t", id / 3)},
                                     {"cost", numbered("", level.at(numbered("cost t", id / 3)))},
                                     {"height", numbered("", id % 3)}});
    }
    std::string ids;
    for (int x = 0; x < level_width; ++x) {
        ids += numbered(" ",
                        1 + 3 * level.at(numbered("cell ", x)) + level.at(numbered("height ", x)));
    }
    std::string objects = "<objectgroup name=\"O\">";
    for (int number = 0; number < level_units; ++number) {
        const std::string unit = numbered("u", number);
        if (level.contains(unit + " at")) {
            objects +=
                R"(<object type="unit" y="8" name=")" + unit +
                numbered("\" x=\"", level.at(unit + " at") * 16 + 8) + "\"><properties>" +
                numbered(R"(<property name="team" value="a)", level.at(unit + " team")) +
                numbered(R"("/><property name="profile" value="p)", level.at(unit + " profile")) +
                numbered(R"("/><property name="move" value=")", level.at(unit + " move")) +
                "\"/></properties></object>";
        }
    }
    return tiled_row(level_width, tiles, tiled_layer("L", ids) + objects + "</objectgroup>");
}

Fields fields_of(const Scenario& scenario) {
    const auto digit = [](const auto& id) { return id.text().back() - '0'; };
    Fields level;
    for (const Cell cell : scenario.board.bounds()) {
        level[numbered("cell ", cell.x)] = digit(scenario.board.terrain_at(cell)->id);
        level[numbered("height ", cell.x)] = scenario.board.tiles.height(cell).level;
    }
    for (const Terrain& terrain : scenario.board.terrains) {
        level["cost " + terrain.id.text()] = static_cast<int>(terrain.cost.to_double());
    }
    for (const Unit& unit : scenario.occupancy.units) {
        level[unit.id.text() + " at"] = unit.at.x;
        level[unit.id.text() + " team"] = digit(unit.team);
        level[unit.id.text() + " profile"] = digit(unit.profile);
        level[unit.id.text() + " move"] = static_cast<int>(unit.move->to_double());
    }
    return level;
}

void edit_to_be(const Fields& level, Scenario& scenario) {
    Board& board = scenario.board;
    for (std::size_t position = 0; position < board.terrains.size(); ++position) {
        Terrain& terrain = board.terrains[position];
        terrain.cost = Cost::points(level.at("cost " + terrain.id.text()));
        for (const Cell cell : board.bounds()) {
            if (numbered("t", level.at(numbered("cell ", cell.x))) == terrain.id.text()) {
                board.tiles.set_terrain(cell, terrain_index(position));
            }
            board.tiles.set_height(
                cell, {static_cast<std::int16_t>(level.at(numbered("height ", cell.x)))});
        }
    }
    scenario.occupancy.units.clear();
    for (int number = 0; number < level_units; ++number) {
        const std::string unit = numbered("u", number);
        if (level.contains(unit + " at")) {
            const ProfileId profile{numbered("p", level.at(unit + " profile"))};
            if (find_by_id(scenario.profiles, profile) == nullptr) {
                scenario.profiles.push_back({.id = profile});
            }
            scenario.occupancy.units.push_back({UnitId{unit},
                                                {level.at(unit + " at"), 0},
                                                TeamId{numbered("a", level.at(unit + " team"))},
                                                profile,
                                                Cost::points(level.at(unit + " move"))});
        }
    }
}

/// What the documented rules give, and how the warnings must name each conflict.
struct ExpectedMerge {
    Fields level;
    std::set<std::string> conflicts;

    ExpectedMerge(const Fields& base, const Fields& here, const Fields& there) {
        for (const auto& [key, was] : base) {
            if (here.contains(key) && there.contains(key)) {
                level[key] = there.at(key) == was ? here.at(key) : there.at(key);
                if (here.at(key) != was && level[key] != here.at(key)) {
                    conflicts.insert(wording_for(key));
                }
            }
        }
        for (int number = 0; number < level_units; ++number) {
            const std::string unit = numbered("u", number);
            const Fields was = part(base, unit);
            const Fields mine = part(here, unit);
            const Fields theirs = part(there, unit);
            if (was.empty() || mine.empty() || theirs.empty()) {
                level.merge(Fields{mine == was ? theirs : mine});
                if (mine != was && theirs != was && mine != theirs) {
                    conflicts.insert("the unit \"" + unit + "\" ");
                }
            }
        }
    }

    static Fields part(Fields level, const std::string& unit) {
        std::erase_if(level, [&](const auto& field) { return !field.first.starts_with(unit); });
        return level;
    }

    static std::string wording_for(const std::string& key) {
        if (key.starts_with("u")) {
            return "the " + key.substr(3) + " of the unit \"" + key.substr(0, 2);
        }
        if (key.starts_with("cost")) {
            return "the cost of the terrain \"" + key.substr(5);
        }
        return key.starts_with("cell") ? "painted both" : "a height both";
    }
};

} // namespace

TEST_CASE("random edits on both sides all survive importing again, or are named") {
    const TempFolder folder;
    std::size_t conflicts = 0;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        LevelEditor editor{seed};
        Fields source;
        for (int x = 0; x < level_width; ++x) {
            source[numbered("cell ", x)] = x % level_terrains;
            source[numbered("height ", x)] = 0;
            source[numbered("cost t", x % level_terrains)] = 1;
        }
        source = editor.edited(editor.edited(source));
        io::Map map = importers::open_map(folder.write("a.tmx", tiled_level(source))).map;
        for (int round = 0; round < 4; ++round) {
            const Fields here = editor.edited(fields_of(map.scenario));
            edit_to_be(here, map.scenario);
            const Fields base = std::exchange(source, editor.edited(source));
            folder.write("a.tmx", tiled_level(source));

            const ExpectedMerge expected{base, here, source};
            const io::LoadedMap loaded = importers::import_again(map);
            map = loaded.map;
            REQUIRE(fields_of(map.scenario) == expected.level);
            for (const std::string& conflict : expected.conflicts) {
                CHECK_MESSAGE(warns(loaded, conflict), conflict);
            }
            CHECK(warns(loaded, " here") == !expected.conflicts.empty());
            conflicts += expected.conflicts.size();
        }
    }
    CHECK(conflicts > 30);
}

} // namespace rangelab::test
