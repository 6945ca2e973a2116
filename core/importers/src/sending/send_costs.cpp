#include <rangelab/importers/send_costs.hpp>

#include "mapping/import_record.hpp"
#include "sending/tile_prices.hpp"
#include "support/text.hpp"

#include <rangelab/board/detail/resolved_profile.hpp>
#include <rangelab/edits/merge.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/os/files.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace rangelab::importers {
namespace {

/// How many cells have the first terrain on one board and the second on the other. Null is void.
using TerrainPairs = std::map<std::pair<const Terrain*, const Terrain*>, std::size_t>;

TerrainPairs terrain_pairs(const Board& one, const Board& other) {
    TerrainPairs pairs;
    auto last = pairs.end();
    for (const Cell cell : one.bounds()) {
        const std::pair both{one.terrain_at(cell), other.terrain_at(cell)};
        if (last == pairs.end() || last->first != both) {
            last = pairs.try_emplace(both).first;
        }
        ++last->second;
    }
    return pairs;
}

/// The map's terrain for each of the source's. One that the source names is found by that name.
/// The rest, which were renamed here or are named after their cost, go by the cells they share.
std::map<TerrainId, const Terrain*> counterparts(const Board& source, const Board& own) {
    const auto is_namesake = [](const Terrain& terrain, const Board& board) {
        const std::string& id = terrain.id.text();
        return !id.starts_with("cost_") && find_by_id(board.terrains, terrain.id) != nullptr;
    };
    std::map<TerrainId, const Terrain*> found;
    std::set<const Terrain*> taken;
    const auto pair_up = [&](const Terrain& theirs, const Terrain* mine) {
        if (mine != nullptr && !found.contains(theirs.id) && taken.insert(mine).second) {
            found[theirs.id] = mine;
        }
    };
    for (const Terrain& terrain : source.terrains) {
        pair_up(terrain,
                is_namesake(terrain, own) ? find_by_id(own.terrains, terrain.id) : nullptr);
    }
    std::multimap<std::size_t, TerrainPairs::key_type, std::greater<>> commonest_first;
    for (const auto& [both, cells] : terrain_pairs(source, own)) {
        commonest_first.emplace(cells, both);
    }
    std::set<const Terrain*> met;
    for (const auto& [cells, both] : commonest_first) {
        if (both.first != nullptr && met.insert(both.first).second) {
            pair_up(*both.first, both.second);
        }
    }
    return found;
}

/// An empty profile, or one that the scenario lacks, pays the terrain's own cost.
Cost cost_in(const Scenario& scenario, const ProfileId& id, const Terrain& terrain) {
    const Profile* profile = find_by_id(scenario.profiles, id);
    return profile == nullptr
               ? terrain.cost
               : detail::cost_source(detail::lineage_of(scenario, *profile), terrain).cost;
}

/// One cost, and the edits that send it.
struct Parcel {
    SentCost cost;
    TerrainId source_terrain;
    std::vector<ValueEdit> edits;
};

class DeliveryPlanner {
public:
    DeliveryPlanner(const io::Map& map, std::stop_token cancel)
        : own_{&map.scenario}, link_{&*map.source}, cancel_{std::move(cancel)},
          text_{os::read_file(os::path_from_utf8(link_->path), io::largest_file)},
          level_{read(text_, read_from_disk)},
          before_{apply_mapping(level_, mapping_of(*link_), cancel_)},
          prices_{level_, text_, before_, cancel_},
          counterparts_{counterparts(theirs().board, own_->board)}, delivery_{.link = *link_} {}

    CostDelivery run() {
        for (const Terrain& terrain : theirs().board.terrains) {
            if (counterparts_.contains(terrain.id) && prices_.by_terrain().contains(terrain.id)) {
                pack_terrain(terrain, *counterparts_.at(terrain.id));
            }
        }
        if (!parcels_.empty() && !try_sending(parcels_)) {
            send_one_by_one();
        }
        list_the_rest();
        return std::move(delivery_);
    }

private:
    const Scenario& theirs() const { return before_.map.scenario; }

    SourceMap read(std::string_view text, const FileReader& read_file) const {
        std::optional<SourceMap> source = read_source(os::path_from_utf8(link_->path), text,
                                                      {link_->mapping.level, read_file, cancel_});
        if (!source) {
            throw Error{link_->path + ": this is not a map from Godot or Tiled"};
        }
        return std::move(*source);
    }

    void leave_out(const SentCost& cost, std::string_view reason) {
        delivery_.left_out.push_back(fmt::format("{}: {}", describe(cost), reason));
    }

    void pack_terrain(const Terrain& source, const Terrain& mine) {
        const bool base_is_sent = pack(source, {mine.id, {}, {}, mine.cost}, std::nullopt);
        for (const Profile& profile : own_->profiles) {
            const Cost cost = cost_in(*own_, profile.id, mine);
            if (prices_.has_costs_for(profile.id) || cost != mine.cost) {
                pack(source, {mine.id, profile.id, {}, cost},
                     base_is_sent ? std::optional{mine.cost} : std::nullopt);
            }
        }
    }

    std::optional<Cost> recorded_cost(const TerrainId& terrain, const ProfileId& profile) const {
        const io::ImportRecord& record = link_->imported;
        const auto own = record.profile_costs.find(profile);
        const auto& costs = own != record.profile_costs.end() && own->second.contains(terrain)
                                ? own->second
                                : record.costs;
        return costs.contains(terrain) ? std::optional{costs.at(terrain)} : std::nullopt;
    }

    /// `new_base` is what a tile without a cost for the profile is about to cost anyway.
    bool pack(const Terrain& source, SentCost cost, std::optional<Cost> new_base) {
        const Cost imported = cost_in(theirs(), cost.profile, source);
        const bool is_priced_here =
            cost.profile.empty() && link_->mapping.costs.contains(source.id);
        if (!new_base && imported == cost.to && !is_priced_here) {
            return false;
        }
        if (!new_base && imported != cost.to && recorded_cost(source.id, cost.profile) == cost.to) {
            cost.from = imported;
            leave_out(cost, "it was changed there and not here; import again to take it");
            return false;
        }
        Parcel parcel{cost, source.id, {}};
        try {
            for (const TilePrices::Tile& tile : prices_.by_terrain().at(source.id)) {
                const bool follows = new_base && !tile.behaviour.class_costs.contains(cost.profile);
                if ((follows ? *new_base : tile.cost_for(cost.profile)) != cost.to) {
                    parcel.cost.from = follows ? *new_base : tile.cost_for(cost.profile);
                    std::ranges::move(prices_.edits_for(tile, cost.profile, cost.to),
                                      std::back_inserter(parcel.edits));
                }
            }
        } catch (const Error& reason) {
            leave_out(parcel.cost, reason.what());
            return false;
        }
        if (parcel.edits.empty()) {
            return false;
        }
        parcels_.push_back(std::move(parcel));
        return true;
    }

    void send_one_by_one() {
        std::vector<Parcel> sound;
        for (const Parcel& parcel : parcels_) {
            sound.push_back(parcel);
            if (!try_sending(sound)) {
                sound.pop_back();
                leave_out(parcel.cost, "the source would not give it back, or other costs would "
                                       "change with it");
            }
        }
    }

    /// Imports the source as it would be, and makes that the delivery if it is as intended.
    bool try_sending(const std::vector<Parcel>& parcels) {
        std::vector<ValueEdit> edits;
        io::ImportMapping mapping = mapping_of(*link_);
        for (const Parcel& parcel : parcels) {
            edits.insert(edits.end(), parcel.edits.begin(), parcel.edits.end());
            if (parcel.cost.profile.empty() && mapping.costs.contains(parcel.source_terrain)) {
                mapping.costs[parcel.source_terrain] = parcel.cost.to;
            }
        }
        std::vector<FilePatch> files = patched_files(std::move(edits), level_.files);
        const FileReader patched = [&](const std::filesystem::path& file) {
            const auto patch = std::ranges::find(files, file, &FilePatch::file);
            return patch == files.end() ? read_from_disk(file) : patch->new_text;
        };
        const io::Map after =
            apply_mapping(read(patched(level_.file).value_or(""), patched), mapping, cancel_).map;
        if (!is_as_intended(after.scenario, parcels)) {
            return false;
        }
        delivery_.files = std::move(files);
        delivery_.costs.clear();
        std::ranges::transform(parcels, std::back_inserter(delivery_.costs), &Parcel::cost);
        delivery_.link.mapping.costs = mapping.costs;
        delivery_.link.imported = record_after(after);
        return true;
    }

    bool is_as_intended(const Scenario& after, const std::vector<Parcel>& parcels) const {
        std::vector<ProfileId> payers{ProfileId{}};
        std::ranges::transform(after.profiles, std::back_inserter(payers), &Profile::id);
        return std::ranges::all_of(terrain_pairs(theirs().board, after.board), [&](auto& entry) {
            const Terrain* was = entry.first.first;
            const Terrain* is = entry.first.second;
            if (was == nullptr || is == nullptr) {
                return was == is;
            }
            return std::ranges::all_of(payers, [&](const ProfileId& payer) {
                const Cost cost = cost_in(after, payer, *is);
                for (const Parcel& parcel : parcels) {
                    if (parcel.source_terrain == was->id && parcel.cost.profile == payer) {
                        return cost == parcel.cost.to;
                    }
                }
                // With costs only by profile, the terrain's own is no more than a summary of them.
                const bool follows_base = payer.empty() ? !prices_.has_costs_for({})
                                                        : cost == is->cost && !has_own(payer, *was);
                return follows_base || cost == cost_in(theirs(), payer, *was);
            });
        });
    }

    bool has_own(const ProfileId& id, const Terrain& terrain) const {
        const Profile* profile = find_by_id(theirs().profiles, id);
        return profile != nullptr && profile->costs.contains(terrain.id);
    }

    /// Changes in the source that have yet to be imported must still show as such.
    io::ImportRecord record_after(const io::Map& after) const {
        if (link_->imported == before_.map.source->imported) {
            return after.source->imported;
        }
        const std::optional<io::Map> recorded = recorded_map(link_->imported);
        return recorded ? record_of(edits::merge(before_.map, *recorded, after).map)
                        : link_->imported;
    }

    void list_the_rest() {
        std::set<const Terrain*> matched;
        for (const auto& [id, mine] : counterparts_) {
            matched.insert(mine);
        }
        std::vector<std::string> terrains;
        for (const Terrain& terrain : own_->board.terrains) {
            if (!matched.contains(&terrain)) {
                terrains.push_back(terrain.id.text());
            }
        }
        std::vector<std::string> movers;
        for (const Profile& profile : own_->profiles) {
            const Profile* known = find_by_id(theirs().profiles, profile.id);
            if (profile.move != (known == nullptr ? std::nullopt : known->move)) {
                movers.push_back(profile.id.text());
            }
        }
        std::vector<std::string> edge_types;
        for (const EdgeType& type : own_->board.edge_types) {
            const EdgeType* known = find_by_id(theirs().board.edge_types, type.id);
            if (known == nullptr || known->cost != type.cost) {
                edge_types.push_back(type.id.text());
            }
        }
        const auto list = [&](std::string_view what, const std::vector<std::string>& names,
                              std::string_view reason) {
            if (!names.empty()) {
                delivery_.left_out.push_back(fmt::format("{} {}: {}", what, listed(names), reason));
            }
        };
        list("the costs of", terrains, "the source's level has no such tile");
        list("the move of", movers, "a tileset holds no moves");
        list("the costs of the edges", edge_types, "a tileset holds none");
    }

    const Scenario* own_;
    const io::SourceLink* link_;
    std::stop_token cancel_;
    std::string text_;
    SourceMap level_;
    Import before_;
    TilePrices prices_;
    std::map<TerrainId, const Terrain*> counterparts_;
    std::vector<Parcel> parcels_;
    CostDelivery delivery_;
};

} // namespace

std::string describe(const SentCost& cost) {
    return fmt::format("{}{} from {} to {}", cost.terrain.text(),
                       cost.profile.empty() ? "" : " for " + cost.profile.text(),
                       to_string(cost.from), to_string(cost.to));
}

CostDelivery plan_delivery(const io::Map& map, const std::stop_token& cancel) {
    if (!map.source) {
        throw Error{"the map was not imported from another file, so it has no source"};
    }
    return DeliveryPlanner{map, cancel}.run();
}

} // namespace rangelab::importers
