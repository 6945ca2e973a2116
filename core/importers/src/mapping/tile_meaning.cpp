#include "mapping/tile_meaning.hpp"

#include "mapping/account.hpp"
#include "mapping/vocabulary.hpp"
#include "support/text.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace rangelab::importers {

using io::PropertyRole;

/// All that a tile's properties say.
struct TileInterpreter::Reading {
    std::string name;
    std::string word; ///< The name, unless that is made of a property's name and a number.
    std::optional<Cost> cost;
    std::map<ProfileId, Cost> class_costs;
    std::optional<std::set<ProfileId>> only_for;
    std::optional<Height> height;
    std::vector<Cell> walled_sides;
    bool is_named = false;    ///< By a value that was set.
    bool has_flag = false;    ///< Set or not.
    bool is_opened = false;   ///< By a flag that was set.
    bool is_walkable = false; ///< By one that says just that.
    bool is_blocked = false;
};

TileInterpreter::TileInterpreter(const SourceMap& source, const ImportPlan& plan, Import& report)
    : source_{&source}, plan_{&plan}, report_{&report} {
    has_plain_cost_ = std::ranges::any_of(source.kinds, [&](const TileKind& kind) {
        return std::ranges::any_of(kind.properties, [&](const auto& entry) {
            return entry.second.is_set && plan.role_of(entry.first) == PropertyRole::cost;
        });
    });
}

void TileInterpreter::report_once(std::vector<std::string>& list, std::string line) {
    constexpr std::size_t most_reported = 20;
    if (reported_.size() < most_reported && reported_.insert(line).second) {
        list.push_back(std::move(line));
    }
}

std::optional<Cost> TileInterpreter::cost_of(const std::string& name, const Property& property) {
    const std::optional<double> points = to_number(property.text);
    const auto value = [&] {
        return fmt::format("the value {} of {}", detail::in_quotes(property.text),
                           detail::in_quotes(name));
    };
    if (!points) {
        if (is_wall_name(property.text)) {
            return Cost::blocked();
        }
        if (!property.text.empty()) {
            report_once(report_->losses, value() + " is not a cost, and is not used");
        }
        return std::nullopt;
    }
    if (*points <= 0) {
        const bool blocks = *points < 0 && plan_->negative_blocks;
        return property.is_set ? std::optional{blocks ? Cost::blocked() : Cost::points(1)}
                               : std::nullopt;
    }
    if (*points > limits::cost.to_double()) {
        return Cost::blocked();
    }
    const Cost cost = std::max(Cost::nearest(*points), Cost::from_ticks(1));
    if (std::abs(cost.to_double() - *points) > 1e-6) {
        report_once(report_->losses, fmt::format("{} is rounded to {}", value(), to_string(cost)));
    }
    return cost;
}

std::optional<bool> TileInterpreter::flag_of(const std::string& name, const Property& property) {
    const std::optional<bool> flag =
        property.is_set && plan_->marks.contains(name) ? true : to_flag(property.text);
    if (!flag) {
        report_once(report_->losses,
                    fmt::format("the value {} of {} is neither true nor false, and is not used",
                                detail::in_quotes(property.text), detail::in_quotes(name)));
    }
    return flag;
}

void TileInterpreter::take_side(const std::string& name, bool true_opens, const Property& property,
                                Reading& reading) {
    const std::optional<Cell> side = side_in(name);
    if (!side || is_hex(plan_->grid)) {
        report_once(report_->losses,
                    detail::in_quotes(name) + " names no side of a square, and is not used");
    } else if (flag_of(name, property) == !true_opens) {
        reading.walled_sides.push_back(*side);
    }
}

void TileInterpreter::take_flag(const std::string& name, bool true_opens, const Property& property,
                                Reading& reading) {
    if (property.list) {
        std::set<ProfileId> listed_classes;
        for (const std::string& each : *property.list) {
            if (!each.empty()) {
                listed_classes.emplace(movement_class_in(each));
            }
        }
        classes_.insert(listed_classes.begin(), listed_classes.end());
        if (true_opens) {
            reading.only_for = listed_classes;
            return;
        }
        for (const ProfileId& each : listed_classes) {
            reading.class_costs[each] = Cost::blocked();
        }
    } else if (const std::optional<bool> flag = flag_of(name, property)) {
        const bool opens = *flag == true_opens;
        reading.has_flag = true;
        reading.is_blocked |= !opens;
        reading.is_opened |= opens && property.is_set;
        reading.is_walkable |= opens && true_opens;
    }
}

void TileInterpreter::take(const std::string& name, PropertyRole role, const Property& property,
                           Reading& reading) {
    switch (role) {
    case PropertyRole::cost:
        reading.cost = reading.cost ? reading.cost : cost_of(name, property);
        break;
    case PropertyRole::class_cost:
        if (const std::optional<Cost> cost = cost_of(name, property)) {
            if (const ProfileId profile{movement_class_in(name)}; !profile.empty()) {
                reading.class_costs.emplace(profile, *cost);
                classes_.insert(profile);
            }
        }
        break;
    case PropertyRole::walkable:
    case PropertyRole::blocked:
        take_flag(name, role == PropertyRole::walkable, property, reading);
        break;
    case PropertyRole::terrain:
        if (!reading.is_named && !property.text.empty()) {
            const bool is_code = to_number(property.text) && !source_->has_exact_names;
            reading.name =
                is_code ? fmt::format("{}_{}", member_name(name), property.text) : property.text;
            reading.word = is_code ? "" : property.text;
            reading.is_named = property.is_set;
        }
        break;
    case PropertyRole::height:
        if (const std::optional<double> level = to_number(property.text);
            level && property.is_set) {
            reading.height = Height{
                static_cast<std::int16_t>(std::clamp(std::round(*level), -32768.0, 32767.0))};
            if (reading.height->level != *level) {
                report_once(report_->losses, "heights are rounded to whole levels");
            }
        }
        break;
    case PropertyRole::side_walkable:
    case PropertyRole::side_blocked:
        take_side(name, role == PropertyRole::side_walkable, property, reading);
        break;
    case PropertyRole::ignore:
        return;
    }
    mark_used(*report_, PartKind::tile_property, name, detail::spell(role));
}

TileInterpreter::Reading TileInterpreter::read(const TileKind& kind, const SourceLayer& layer) {
    Properties properties = kind.properties;
    for (const auto& [name, property] : layer.properties) {
        if (const auto own = properties.find(name);
            own == properties.end() || !own->second.is_set) {
            properties[name] = property;
        }
    }
    std::multimap<int, const Properties::value_type*> clearest_first;
    for (const auto& entry : properties) {
        if (plan_->role_of(entry.first)) {
            const bool is_last_resort = entry.first == collision_property;
            clearest_first.emplace(is_last_resort ? 3 : vagueness(entry.first), &entry);
        }
    }
    Reading reading;
    for (const auto& [rank, entry] : clearest_first) {
        const bool is_priced = reading.cost || !reading.class_costs.empty();
        if (entry->first != collision_property || (!is_priced && layer.collides)) {
            take(entry->first, *plan_->role_of(entry->first), entry->second, reading);
        }
    }
    return reading;
}

TileBehaviour TileInterpreter::behaviour_of(const Reading& reading) const {
    if (reading.is_blocked) {
        return {Cost::blocked()};
    }
    const auto priced = [&](Cost cost) {
        const bool is_exempt = reading.is_walkable && !plan_->mapping.wall_cost;
        return cost >= plan_->wall_cost && !is_exempt ? Cost::blocked() : cost;
    };
    TileBehaviour behaviour{priced(reading.cost.value_or(Cost::points(1)))};
    for (const auto& [profile, cost] : reading.class_costs) {
        behaviour.class_costs[profile] = priced(cost);
    }
    // With costs only by class, those of the ordinary class stand for the terrain's own.
    if (!has_plain_cost_ && !behaviour.class_costs.empty()) {
        const auto ordinary = std::ranges::find_if(behaviour.class_costs, [](const auto& entry) {
            return is_ordinary_class(entry.first.text());
        });
        if (ordinary != behaviour.class_costs.end()) {
            behaviour.cost = ordinary->second;
        } else if (behaviour.class_costs.size() > 1) {
            behaviour.cost = std::ranges::min(behaviour.class_costs | std::views::values);
        }
    }
    if (reading.only_for) {
        std::map<ProfileId, Cost> allowed;
        for (const ProfileId& profile : *reading.only_for) {
            allowed[profile] = behaviour.class_costs.emplace(profile, behaviour.cost).first->second;
        }
        behaviour = {Cost::blocked(), allowed};
    }
    return behaviour;
}

void TileInterpreter::block_by_name(const TileKind& kind, const Reading& reading,
                                    TileMeaning& meaning) {
    const auto tag = std::ranges::find_if(kind.tags, is_wall_name);
    if (is_wall_name(reading.word)) {
        report_once(report_->guesses, fmt::format("the terrain {} is blocked, going by its name",
                                                  detail::in_quotes(reading.name)));
    } else if (tag != kind.tags.end()) {
        report_once(report_->guesses,
                    fmt::format("what is tagged {} is blocked", detail::in_quotes(*tag)));
    } else {
        return;
    }
    meaning.behaviour = {Cost::blocked()};
    meaning.covering = Covering::replaces;
}

TileMeaning TileInterpreter::meaning_of(KindIndex index, const SourceLayer& layer) {
    const TileKind& kind = source_->kind(index);
    const Reading reading = read(kind, layer);
    TileMeaning meaning{.name = reading.name,
                        .behaviour = behaviour_of(reading),
                        .height = reading.height,
                        .walled_sides = reading.walled_sides,
                        .color = kind.color,
                        .is_priced =
                            reading.cost || !reading.class_costs.empty() || reading.only_for,
                        .placed = layer.tile_counts.at(index)};
    if (meaning.is_priced || reading.is_named || reading.is_blocked) {
        meaning.covering = Covering::replaces;
    } else if (reading.is_opened) {
        meaning.covering = Covering::bridges;
    } else if (plan_->keeps_apart && meaning.name.empty()) {
        const bool is_priced = plan_->mapping.costs.contains(TerrainId{kind.key});
        meaning.covering = is_priced ? Covering::replaces : Covering::shows;
        meaning.name = kind.key;
    }
    if (meaning.name.empty() && !kind.tags.empty()) {
        meaning.name = kind.tags.front();
    }
    if (const auto raised = plan_->mapping.heights.find(layer.name);
        raised != plan_->mapping.heights.end()) {
        const int level = meaning.height.value_or(Height{}).level + raised->second;
        meaning.height = Height{static_cast<std::int16_t>(std::clamp(level, -32768, 32767))};
    }

    const auto filler = plan_->fillers.find(&layer);
    if (filler != plan_->fillers.end() && filler->second == index) {
        meaning.covering = Covering::ignored;
    } else if (plan_->blocks(layer) && !is_passage_name(reading.word)) {
        meaning.covering = Covering::replaces;
        meaning.behaviour = {Cost::blocked()};
    } else if (!meaning.is_priced && !reading.has_flag) {
        block_by_name(kind, reading, meaning);
    }
    for (const std::string& tag : std::set<std::string>{kind.tags.begin(), kind.tags.end()}) {
        if (!tag.empty()) {
            meaning.behaviour.tags.emplace_back(tag);
        }
    }

    if (const auto chosen = plan_->mapping.tiles.find(kind.key);
        chosen != plan_->mapping.tiles.end() && !chosen->second.empty()) {
        const std::string& name = chosen->second.text();
        meaning.chosen = chosen->second;
        meaning.covering = name == void_tile
                               ? Covering::erases
                               : (name == ignored_tile ? Covering::ignored : Covering::replaces);
    }
    return meaning;
}

} // namespace rangelab::importers
