#include "mapping/guesses.hpp"

#include "mapping/vocabulary.hpp"
#include "support/text.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace rangelab::importers {
namespace {

using io::EmptyCells;
using io::PropertyRole;

template <class Value>
void report_unknown_keys(const std::map<std::string, Value>& table,
                         const std::set<std::string_view>& known, std::string_view noun,
                         Import& report) {
    std::vector<std::string> unknown;
    for (const auto& [key, value] : table) {
        if (!known.contains(key)) {
            unknown.push_back(key);
        }
    }
    if (!unknown.empty()) {
        const std::vector<std::string_view> names{known.begin(), known.end()};
        const std::string_view nearest = detail::nearest_name(names, unknown.front());
        report.losses.push_back(fmt::format(
            "the mapping names {} that the file does not use: {}{}", noun, listed(unknown),
            nearest.empty() ? "" : "; the nearest is " + detail::in_quotes(nearest)));
    }
}

/// They stay in the mapping: what is erased in the source today may be painted again tomorrow.
void report_unknown_names(const SourceMap& source, const io::ImportMapping& mapping,
                          Import& report) {
    std::set<std::string_view> layers;
    std::set<std::string_view> properties;
    std::set<std::string_view> objects;
    std::set<std::string_view> tiles;
    const auto add_properties = [&](const Properties& table) {
        for (const auto& [name, property] : table) {
            properties.insert({name, std::string_view{name}.substr(0, name.rfind('.'))});
        }
    };
    for (const SourceLayer& layer : source.layers) {
        layers.insert(layer.name);
        add_properties(layer.properties);
        for (const SourceObject& object : layer.objects) {
            objects.insert(object.kind);
        }
    }
    for (const TileKind& kind : source.kinds) {
        tiles.insert(kind.key);
        add_properties(kind.properties);
    }
    report_unknown_keys(mapping.layers, layers, "layers", report);
    report_unknown_keys(mapping.properties, properties, "properties", report);
    report_unknown_keys(mapping.objects, objects, "kinds of object", report);
    report_unknown_keys(mapping.units, objects, "kinds of unit", report);
    report_unknown_keys(mapping.heights, layers, "heights of layers", report);
    report_unknown_keys(mapping.tiles, tiles, "tiles", report);
}

/// The numbers that a tile has in the properties that are costs.
std::vector<double> costs_in(const Properties& properties, const ImportPlan& plan) {
    std::vector<double> costs;
    for (const auto& [name, property] : properties) {
        const std::optional<PropertyRole> role = plan.role_of(name);
        const std::optional<double> cost = to_number(property.text);
        if (cost && (role == PropertyRole::cost || role == PropertyRole::class_cost)) {
            costs.push_back(*cost);
        }
    }
    return costs;
}

bool is_marked_walkable(const Properties& properties, const ImportPlan& plan) {
    return std::ranges::any_of(properties, [&](const auto& entry) {
        return plan.role_of(entry.first) == PropertyRole::walkable &&
               to_flag(entry.second.text).value_or(false);
    });
}

/// Games with no flag for walls give them a cost such as 99 that no unit can pay.
void guess_wall_cost(const SourceMap& source, ImportPlan& plan, Import& report) {
    constexpr double least_wall_cost = 99;
    constexpr double least_ratio = 20;
    if (plan.mapping.wall_cost || source.carried) {
        plan.wall_cost = plan.mapping.wall_cost.value_or(Cost::blocked());
        return;
    }
    std::set<double> costs;
    for (const TileKind& kind : source.kinds) {
        if (is_marked_walkable(kind.properties, plan)) {
            costs.insert(1);
            continue;
        }
        const std::vector<double> own = costs_in(kind.properties, plan);
        costs.insert(own.empty() ? 1 : own[0]);
        costs.insert(own.begin(), own.end());
    }
    const double cheapest = costs.empty() ? 1 : std::max(*costs.begin(), 1.0);
    const auto wall = costs.lower_bound(std::max(least_wall_cost, cheapest * least_ratio));
    if (wall != costs.end()) {
        plan.wall_cost = Cost::nearest(*wall);
        report.guesses.push_back(
            fmt::format("a cost of {} or more means blocked", to_string(plan.wall_cost)));
    }
}

/// A negative cost usually marks a wall, but not if the ground itself is made of them.
void guess_negative_costs(const SourceMap& source, ImportPlan& plan, Import& report) {
    std::vector<bool> is_negative;
    is_negative.reserve(source.kinds.size());
    for (const TileKind& kind : source.kinds) {
        is_negative.push_back(std::ranges::any_of(costs_in(kind.properties, plan),
                                                  [](double cost) { return cost < 0; }));
    }
    if (std::ranges::count(is_negative, true) == 0 || plan.layers.empty()) {
        return;
    }
    const SourceLayer& largest =
        **std::ranges::max_element(plan.layers, {}, &SourceLayer::tile_count);
    plan.negative_blocks = is_obstacle_layer_name(largest.name) ||
                           !std::ranges::all_of(largest.tile_counts, [&](const auto& entry) {
                               return is_negative[static_cast<std::size_t>(entry.first)];
                           });
    report.guesses.push_back(
        plan.negative_blocks
            ? "a negative cost means blocked"
            : fmt::format("a negative cost is 1, since the whole layer {} has such costs",
                          detail::in_quotes(largest.name)));
}

void guess_empty_cells(const SourceMap& source, ImportPlan& plan, Import& report) {
    bool has_obstacles = false;
    bool has_ground = false;
    for (const SourceLayer* layer : plan.layers) {
        (plan.blocks(*layer) ? has_obstacles : has_ground) |= layer->tile_count > 0;
    }
    const bool only_obstacles = has_obstacles && !has_ground;
    plan.empty = plan.mapping.empty.value_or(
        source.empty_is_floor || only_obstacles ? EmptyCells::floor : EmptyCells::hole);
    if (!plan.mapping.empty && only_obstacles && !source.empty_is_floor) {
        report.guesses.emplace_back("there are only obstacles, so empty cells are floor");
    }
}

void guess_diagonals(const SourceMap& source, ImportPlan& plan, Import& report) {
    std::optional<bool>& diagonals = plan.mapping.diagonals;
    if (is_hex(plan.grid)) {
        if (diagonals == true) {
            report.losses.emplace_back("the mapping asks for diagonals, which hexes do not have");
        }
        return;
    }
    if (!diagonals && !source.carried) {
        diagonals = false;
        report.guesses.emplace_back(
            "units do not move diagonally; if they do, set diagonals=true in the mapping");
    }
    plan.grid = diagonals == true ? Grid::square8 : plan.grid;
}

/// Where the game keeps the meaning of its tiles in its code, only the designer can price them.
void guess_apart(const SourceMap& source, ImportPlan& plan, Import& report) {
    const auto tells = [&](const Properties& properties) {
        return std::ranges::any_of(properties, [&](const auto& entry) {
            const PropertyRole role = plan.role_of(entry.first).value_or(PropertyRole::ignore);
            return role != PropertyRole::height && role != PropertyRole::ignore &&
                   (entry.second.is_set || role == PropertyRole::walkable ||
                    role == PropertyRole::terrain);
        });
    };
    std::set<KindIndex> kinds;
    bool is_silent = true;
    for (const SourceLayer* layer : plan.layers) {
        is_silent = is_silent &&
                    (layer->tile_count == 0 || (!plan.blocks(*layer) && !tells(layer->properties)));
        for (const auto& [index, count] : layer->tile_counts) {
            const TileKind& kind = source.kind(index);
            if (kinds.insert(index).second) {
                is_silent = is_silent && kind.tags.empty() && !tells(kind.properties);
            }
        }
    }
    // Tiles that differ only in their heights are told apart by those.
    const bool has_heights = std::ranges::any_of(plan.mapping.properties, [](const auto& entry) {
        return entry.second == PropertyRole::height;
    });
    plan.keeps_apart = plan.mapping.apart.value_or(is_silent && !has_heights && kinds.size() > 1 &&
                                                   kinds.size() <= limits::terrains);
    report.needs_prices =
        is_silent && !kinds.empty() && plan.mapping.costs.empty() && plan.mapping.tiles.empty();
}

} // namespace

ImportPlan plan_import(const SourceMap& source, const io::ImportMapping& corrections,
                       Import& report) {
    ImportPlan plan{.mapping = corrections};
    plan.mapping.level = source.level;
    plan.is_ours = source.carried || source.has_exact_names;
    report_unknown_names(source, plan.mapping, report);
    if (corrections.level.empty() && source.levels.size() > 1) {
        report.guesses.push_back(fmt::format("the level is the first of {}: {}",
                                             source.levels.size(), listed(source.levels)));
    }
    guess_properties(source, plan, report);
    guess_layers(source, plan, report);
    guess_wall_cost(source, plan, report);
    guess_negative_costs(source, plan, report);
    guess_empty_cells(source, plan, report);
    guess_objects(plan, report);
    guess_apart(source, plan, report);
    guess_diagonals(source, plan, report);
    return plan;
}

io::ImportMapping mapping_of(const io::SourceLink& link) {
    io::ImportMapping mapping = link.mapping;
    if (link.imported.packed.empty() && !link.imported.costs.empty()) {
        mapping.apart = mapping.apart.value_or(false);
        mapping.numbered_teams = mapping.numbered_teams.value_or(true);
        mapping.diagonals = mapping.diagonals.value_or(false);
    }
    return mapping;
}

io::ImportMapping corrections_in(const SourceMap& source, const io::ImportMapping& saved) {
    const auto completed = [&](const io::ImportMapping& corrections) {
        Import unread;
        return plan_import(source, corrections, unread).mapping;
    };
    const auto drop_equal = [](auto& table, const auto& guessed) {
        std::erase_if(table, [&](const auto& entry) {
            const auto found = guessed.find(entry.first);
            return found != guessed.end() && found->second == entry.second;
        });
    };
    try {
        const io::ImportMapping guessed = completed({});
        io::ImportMapping corrections = saved;
        drop_equal(corrections.layers, guessed.layers);
        drop_equal(corrections.properties, guessed.properties);
        drop_equal(corrections.objects, guessed.objects);
        drop_equal(corrections.heights, guessed.heights);
        if (corrections.diagonals == guessed.diagonals) {
            corrections.diagonals.reset();
        }
        if (!source.levels.empty() && saved.level == source.levels.front()) {
            corrections.level.clear();
        }
        // A correction can change what is guessed about something else.
        return completed(corrections) == completed(saved) ? corrections : saved;
    } catch (const Error&) {
        return saved;
    }
}

} // namespace rangelab::importers
