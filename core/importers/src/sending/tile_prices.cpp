#include "sending/tile_prices.hpp"

#include "mapping/vocabulary.hpp"
#include "support/text.hpp"

#include <rangelab/board/detail/spelling.hpp>

#include <algorithm>

namespace rangelab::importers {

Cost TilePrices::Tile::cost_for(const ProfileId& profile) const {
    const auto own = behaviour.class_costs.find(profile);
    return own == behaviour.class_costs.end() ? behaviour.cost : own->second;
}

TilePrices::TilePrices(const SourceMap& level, std::string_view text, const Import& import,
                       const std::stop_token& cancel) {
    Import unread;
    const ImportPlan plan = plan_import(level, import.map.source->mapping, unread);
    ReadOptions options{.level = plan.mapping.level, .cancel = cancel};
    for (const auto& [name, role] : plan.mapping.properties) {
        if (role == io::PropertyRole::cost) {
            cost_names_[{}].push_back(name);
        } else if (role == io::PropertyRole::class_cost) {
            cost_names_[ProfileId{movement_class_in(name)}].push_back(name);
        } else if (role == io::PropertyRole::walkable || role == io::PropertyRole::blocked) {
            flags_[name] = role == io::PropertyRole::walkable;
        } else {
            continue;
        }
        options.places_of.insert(name);
    }
    for (auto& [profile, names] : cost_names_) {
        std::ranges::stable_sort(names, {}, vagueness);
    }
    whole_ = read_source(level.file, text, options).value_or(SourceMap{});
    sort_tiles(level, import, plan);
    find_wall_value(plan.wall_cost);
}

/// An unused tile goes with the used ones that it would merge with.
void TilePrices::sort_tiles(const SourceMap& level, const Import& import, ImportPlan plan) {
    std::map<std::string, TerrainId> used;
    for (const auto& [kind, outcome] : import.tiles) {
        used[level.kind(kind).key] = outcome.terrain;
    }
    Import unread;
    TileInterpreter interpreter{whole_, plan, unread};
    SourceLayer everything;
    plan.mapping.layers[everything.name] = io::LayerRole::use;
    std::map<std::pair<std::string, TileBehaviour>, TerrainId> likenesses;
    for (const bool takes_used : {true, false}) {
        for (std::uint32_t position = 0; position < whole_.kinds.size(); ++position) {
            const TileKind& kind = whole_.kinds[position];
            if (used.contains(kind.key) != takes_used) {
                continue;
            }
            everything.tile_counts[KindIndex{position}] = 1;
            const TileMeaning meaning = interpreter.meaning_of(KindIndex{position}, everything);
            const std::pair likeness{base::lower_case(base::trimmed(meaning.name)),
                                     meaning.behaviour};
            if (takes_used) {
                tiles_[used[kind.key]].push_back({&kind, meaning.behaviour});
                likenesses.emplace(likeness, used[kind.key]);
            } else if (meaning.covering == Covering::replaces && likenesses.contains(likeness)) {
                tiles_[likenesses[likeness]].push_back({&kind, meaning.behaviour});
            }
        }
    }
}

void TilePrices::find_wall_value(Cost wall_cost) {
    for (const TileKind& kind : whole_.kinds) {
        for (const auto& [profile, names] : cost_names_) {
            for (const std::string& name : names) {
                const auto property = kind.properties.find(name);
                const double points = property == kind.properties.end()
                                          ? 0
                                          : to_number(property->second.text).value_or(0);
                if (points < 0 || (points > 0 && points >= wall_cost.to_double())) {
                    wall_value_ = property->second.text;
                    return;
                }
            }
        }
    }
}

ValueEdit TilePrices::number_edit(const TileKind& kind, const ProfileId& profile,
                                  std::string number) const {
    if (!has_costs_for(profile)) {
        throw Error{profile.empty() ? "no tile has a property for it"
                                    : "no tile has a property for that profile"};
    }
    std::vector<std::string> names = cost_names_.at(profile);
    std::ranges::stable_partition(names, [&](const std::string& name) {
        return kind.properties.contains(name) && kind.properties.at(name).is_set;
    });
    const auto name = std::ranges::find_if(
        names, [&](const std::string& each) { return kind.places.contains(each); });
    if (name == names.end()) {
        throw Error{"the tile " + detail::in_quotes(kind.key) + " has no place for " +
                    detail::in_quotes(names.front())};
    }
    const ValuePlace& place = kind.places.at(*name);
    if (place.notation == Notation::whole && !to_integer(number)) {
        throw Error{detail::in_quotes(*name) + " holds whole numbers"};
    }
    number += place.notation == Notation::pointed && to_integer(number) ? ".0" : "";
    return {place, std::move(number)};
}

std::vector<ValueEdit> TilePrices::flag_edits(const TileKind& kind, bool open) const {
    std::vector<ValueEdit> edits;
    for (const auto& [name, true_opens] : flags_) {
        const auto place = kind.places.find(name);
        const auto property = kind.properties.find(name);
        const bool is_absent = property == kind.properties.end();
        const bool wanted = open == true_opens;
        if (place == kind.places.end() ||
            (is_absent ? open : to_flag(property->second.text) == wanted)) {
            continue;
        }
        const bool is_number = place->second.notation == Notation::whole;
        edits.push_back({place->second, is_number ? std::to_string(wanted ? 1 : 0)
                                                  : std::string{wanted ? "true" : "false"}});
    }
    return edits;
}

std::vector<ValueEdit> TilePrices::edits_for(const Tile& tile, const ProfileId& profile,
                                             Cost cost) const {
    std::vector<ValueEdit> edits;
    if (profile.empty()) {
        edits = flag_edits(*tile.kind, cost.is_finite());
    }
    if (cost.is_finite()) {
        if (edits.empty() || has_costs_for(profile) || cost != Cost::points(1)) {
            edits.push_back(number_edit(*tile.kind, profile, to_string(cost)));
        }
    } else if (edits.empty()) {
        if (wall_value_.empty()) {
            throw Error{"no tile shows how the game says that"};
        }
        edits.push_back(number_edit(*tile.kind, profile, wall_value_));
    }
    return edits;
}

} // namespace rangelab::importers
