#include <rangelab/importers/mapping.hpp>

#include "mapping/account.hpp"
#include "mapping/carried_map.hpp"
#include "mapping/import_record.hpp"
#include "mapping/source_objects.hpp"
#include "mapping/terrain_naming.hpp"
#include "mapping/unpriced.hpp"
#include "mapping/vocabulary.hpp"
#include "support/text.hpp"

#include <rangelab/base/progress.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/io/symbols.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_map>

namespace rangelab::importers {
namespace {

/// Pairs of a layer and a kind of tile on it, and the properties that were read for them.
constexpr std::size_t most_readings = 4'000'000;

/// A position in the list of meanings.
enum class MeaningIndex : std::uint32_t { none = 0xFFFF'FFFF };

/// The mean of tiles' colours, weighted by how many cells they cover.
class ColorMean {
public:
    void add(Color color, std::size_t weight) {
        sums_ = {sums_[0] + color.red * weight, sums_[1] + color.green * weight,
                 sums_[2] + color.blue * weight};
        weight_ += weight;
    }
    std::optional<Color> value() const {
        const auto mean = [&](std::size_t channel) {
            return static_cast<std::uint8_t>(sums_[channel] / weight_);
        };
        return weight_ == 0 ? std::nullopt : std::optional{Color{mean(0), mean(1), mean(2)}};
    }

private:
    std::array<std::size_t, 3> sums_{};
    std::size_t weight_ = 0;
};

bool is_all_blocked(const Board& board) {
    return std::ranges::none_of(board.terrains,
                                [](const Terrain& terrain) { return terrain.cost.is_finite(); });
}

/// Flattens the layers that count into a board.
class GroundBuilder {
public:
    GroundBuilder(const SourceMap& source, const ImportPlan& plan, Import& result)
        : source_{&source}, plan_{&plan}, result_{&result}, interpreter_{source, plan, result} {}

    void run(const std::stop_token& cancel) {
        read_meanings();
        Board& board = result_->map.scenario.board;
        board.grid = plan_->grid;
        board.tiles = Tiles{plan_->bounds, TerrainIndex::none};
        canvas_.assign(plan_->bounds.area(), MeaningIndex::none);
        for (const SourceLayer* layer : plan_->layers) {
            base::throw_if_cancelled(cancel);
            paint(*layer, board.tiles);
        }
        if (plan_->empty == io::EmptyCells::floor) {
            std::ranges::replace(canvas_, MeaningIndex::none, MeaningIndex{0});
        } else if (!plan_->mapping.empty && !plan_->is_ours) {
            report_void();
        }
        write_tiles(list_terrains(board.terrains), board.tiles);
        add_walls(board);
        add_profiles(result_->map.scenario);
    }

private:
    static std::size_t position(MeaningIndex index) { return static_cast<std::size_t>(index); }

    /// Many games draw a background under the tiles, and let units walk on that.
    void report_void() const {
        if (std::ranges::find(canvas_, MeaningIndex::none) != canvas_.end()) {
            result_->guesses.emplace_back(
                "cells with no tile are void; if they are floor, set empty=floor in the mapping");
        }
    }

    void read_meanings() {
        if (plan_->empty == io::EmptyCells::floor) {
            meanings_.push_back({.name = "floor"});
        }
        std::size_t readings = 0;
        for (const SourceLayer* layer : plan_->layers) {
            for (const auto& [kind, count] : layer->tile_counts) {
                readings += 1 + layer->properties.size() + source_->kind(kind).properties.size();
                if (readings > most_readings) {
                    fail(fmt::format("the layers' tiles have more than {} properties between them",
                                     most_readings));
                }
                meaning_of_[layer][kind] = static_cast<MeaningIndex>(meanings_.size());
                meanings_.push_back(interpreter_.meaning_of(kind, *layer));
            }
        }
        terrains_ = name_terrains(meanings_, source_->has_exact_names);
        for (const auto& [id, cost] : plan_->mapping.costs) {
            if (const auto terrain = terrains_.behaviours.find(id);
                terrain != terrains_.behaviours.end()) {
                terrain->second.cost = cost;
            } else {
                result_->losses.push_back(fmt::format(
                    "the mapping has a cost for {}, which no tile becomes", listed({id.text()})));
            }
        }
        for (const TerrainId& id : terrains_.of_meaning) {
            const auto terrain = terrains_.behaviours.find(id);
            is_blocked_.push_back(terrain != terrains_.behaviours.end() &&
                                  !terrain->second.cost.is_finite());
        }
        note_outcomes();
    }

    void note_outcomes() {
        std::map<KindIndex, std::size_t> most_on_a_layer;
        for (const SourceLayer* layer : plan_->layers) {
            for (const auto& [kind, count] : layer->tile_counts) {
                TileOutcome& outcome = result_->tiles[kind];
                outcome.placed += count;
                if (count > most_on_a_layer[kind]) {
                    most_on_a_layer[kind] = count;
                    outcome.terrain = terrains_.of_meaning[position(meaning_of_[layer][kind])];
                }
            }
        }
    }

    bool covers(Covering covering, MeaningIndex beneath) const {
        switch (covering) {
        case Covering::ignored:
            return false;
        case Covering::fills:
            return beneath == MeaningIndex::none;
        case Covering::shows:
            return beneath == MeaningIndex::none ||
                   meanings_[position(beneath)].covering == Covering::shows;
        case Covering::bridges:
            return beneath == MeaningIndex::none || is_blocked_[position(beneath)];
        default:
            return true;
        }
    }

    void paint(const SourceLayer& layer, Tiles& tiles) {
        const std::unordered_map<KindIndex, MeaningIndex>& indices = meaning_of_[&layer];
        for (const TileRun& run : layer.runs) {
            const MeaningIndex index = indices.at(run.kind);
            const TileMeaning& meaning = meanings_[position(index)];
            for (const Cell cell : CellRect{run.first, run.length, 1}.intersection(plan_->bounds)) {
                MeaningIndex& painted = canvas_[plan_->bounds.index_of(cell)];
                painted = covers(meaning.covering, painted) ? index : painted;
                if (meaning.covering != Covering::ignored) {
                    shape_cell(cell, meaning, tiles);
                }
            }
        }
    }

    void shape_cell(Cell cell, const TileMeaning& meaning, Tiles& tiles) {
        if (meaning.height) {
            tiles.set_height(cell, *meaning.height);
        }
        for (const Cell step : meaning.walled_sides) {
            const Cell other{cell.x + step.x, cell.y + step.y};
            if (plan_->bounds.contains(other) && walls_.size() <= limits::edges) {
                walls_.emplace(std::min(cell, other), std::max(cell, other));
            }
        }
    }

    void add_walls(Board& board) const {
        const EdgeTypeId wall{"wall"};
        if (!walls_.empty()) {
            board.edge_types.push_back({.id = wall});
        }
        for (const auto& [from, to] : walls_) {
            board.edges.push_back({from, to, wall});
        }
    }

    void account_for_tiles(const std::vector<std::size_t>& cell_counts) {
        std::map<TerrainId, std::size_t> unpriced;
        for (const SourceLayer* layer : plan_->layers) {
            for (const auto& [kind, index] : meaning_of_[layer]) {
                const TileMeaning& meaning = meanings_[position(index)];
                const TerrainId& id = terrains_.of_meaning[position(index)];
                const std::size_t cells = cell_counts[position(index)];
                const bool shapes = meaning.height || !meaning.walled_sides.empty();
                const bool is_filler =
                    plan_->fillers.contains(layer) && plan_->fillers.at(layer) == kind;
                if (cells > 0 || shapes || is_filler) {
                    mark_used(*result_, PartKind::tile, source_->kind(kind).key,
                              cells > 0 ? result_->tiles[kind].terrain.text() : "");
                }
                if (cells > 0 && !meaning.is_priced && !meaning.name.empty() &&
                    meaning.chosen.empty() && !is_blocked_[position(index)] &&
                    !plan_->mapping.costs.contains(id)) {
                    unpriced[id] += cells;
                }
            }
        }
        report_unpriced(unpriced, std::ranges::any_of(meanings_, &TileMeaning::is_priced), *plan_,
                        *result_);
    }

    /// Lists the terrains that show, cheapest first, and returns that of each meaning.
    std::vector<TerrainIndex> list_terrains(std::vector<Terrain>& list) {
        std::vector<std::size_t> cell_counts(meanings_.size());
        for (const MeaningIndex index : canvas_) {
            if (index != MeaningIndex::none) {
                ++cell_counts[position(index)];
            }
        }
        account_for_tiles(cell_counts);
        std::map<TerrainId, ColorMean> shown;
        for (std::size_t i = 0; i < meanings_.size(); ++i) {
            if (cell_counts[i] > 0 && meanings_[i].covering != Covering::erases) {
                shown[terrains_.of_meaning[i]].add(meanings_[i].color.value_or(Color{}),
                                                   meanings_[i].color ? cell_counts[i] : 0);
            }
        }
        if (shown.size() > limits::terrains) {
            fail(fmt::format("the tiles make {} terrains, and the limit is {}", shown.size(),
                             limits::terrains));
        }
        for (const auto& [id, color] : shown) {
            list.push_back({.id = id,
                            .cost = terrains_.behaviours.at(id).cost,
                            .tags = terrains_.behaviours.at(id).tags,
                            .color = color.value()});
        }
        std::ranges::stable_sort(list, {}, &Terrain::cost);
        if (!list.empty()) {
            list.front().symbol = list.front().cost.is_finite() ? "." : "";
            list.back().symbol = list.back().cost.is_finite() ? list.back().symbol : "#";
        }

        std::unordered_map<TerrainId, TerrainIndex> indices;
        for (std::size_t i = 0; i < list.size(); ++i) {
            indices[list[i].id] = terrain_index(i);
        }
        std::vector<TerrainIndex> of_meaning(meanings_.size(), TerrainIndex::none);
        for (std::size_t i = 0; i < meanings_.size(); ++i) {
            if (cell_counts[i] > 0 && meanings_[i].covering != Covering::erases) {
                of_meaning[i] = indices.at(terrains_.of_meaning[i]);
            }
        }
        return of_meaning;
    }

    void write_tiles(const std::vector<TerrainIndex>& terrain_of, Tiles& tiles) const {
        const CellRect bounds = plan_->bounds;
        std::vector<TerrainIndex> row(static_cast<std::size_t>(bounds.width));
        for (const Cell first : CellRect{bounds.origin, 1, bounds.height}) {
            const std::span painted =
                std::span{canvas_}.subspan(bounds.index_of(first), row.size());
            std::ranges::transform(painted, row.begin(), [&](MeaningIndex index) {
                return index == MeaningIndex::none ? TerrainIndex::none
                                                   : terrain_of[position(index)];
            });
            tiles.set_terrain_row(first, row);
        }
    }

    void add_profiles(Scenario& scenario) const {
        if (interpreter_.classes().size() >= limits::profiles) {
            fail(fmt::format("the tiles name more than {} movement classes", limits::profiles - 1));
        }
        for (const ProfileId& id : interpreter_.classes()) {
            if (find_by_id(scenario.profiles, id) == nullptr) {
                scenario.profiles.push_back({.id = id});
            }
        }
        for (const Terrain& terrain : scenario.board.terrains) {
            for (const auto& [id, cost] : terrains_.behaviours.at(terrain.id).class_costs) {
                find_by_id(scenario.profiles, id)->costs[terrain.id] = cost;
            }
        }
        if (!plan_->is_ours && is_all_blocked(scenario.board)) {
            lend_default_costs(scenario.profiles);
        }
    }

    /// Where every tile lists who may enter it, the first profile could otherwise go nowhere.
    void lend_default_costs(std::vector<Profile>& profiles) const {
        const auto open_terrains = [](const Profile& profile) {
            return std::ranges::count_if(
                profile.costs, [](const auto& entry) { return entry.second.is_finite(); });
        };
        const Profile& model = *std::ranges::max_element(profiles, {}, [&](const Profile& profile) {
            const auto open = open_terrains(profile);
            return std::pair{open > 0 && is_ordinary_class(profile.id.text()), open};
        });
        if (&model != &profiles.front()) {
            profiles.front().costs = model.costs;
            result_->guesses.push_back(fmt::format("the profile {} moves as {} does",
                                                   listed({profiles.front().id.text()}),
                                                   listed({model.id.text()})));
        }
    }

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error{fmt::format("{}: {}", os::to_utf8(source_->file), cause)};
    }

    const SourceMap* source_;
    const ImportPlan* plan_;
    Import* result_;
    TileInterpreter interpreter_;
    std::vector<TileMeaning> meanings_; ///< The floor's comes first, if empty cells are floor.
    std::map<const SourceLayer*, std::unordered_map<KindIndex, MeaningIndex>> meaning_of_;
    NamedTerrains terrains_;
    std::vector<bool> is_blocked_; ///< By meaning.
    std::vector<MeaningIndex> canvas_;
    std::set<std::pair<Cell, Cell>> walls_;
};

} // namespace

Import apply_mapping(const SourceMap& source, const io::ImportMapping& corrections,
                     const std::stop_token& cancel) {
    Import result{.losses = source.warnings};
    const ImportPlan plan = plan_import(source, corrections, result);
    result.wall_cost = plan.wall_cost;
    result.empty = plan.empty;
    result.map.name = source.name;
    open_account(source, plan, result);
    GroundBuilder{source, plan, result}.run(cancel);

    std::error_code ignored;
    const std::filesystem::path file =
        std::filesystem::weakly_canonical(std::filesystem::absolute(source.file, ignored), ignored);
    result.map.source = io::SourceLink{os::to_utf8(file), plan.mapping};
    Scenario& scenario = result.map.scenario;
    try {
        place_objects(plan, result);
        close_account(result);
        if (source.carried) {
            restore_carried(*source.carried, plan, result);
        } else if (const std::optional<Problem> problem = find_error(scenario)) {
            throw Error{fmt::format("{}: {}", problem->place, problem->cause)};
        }
        io::assign_symbols(scenario.board.terrains);
        result.map.source->imported = record_of(result.map);
    } catch (const Error& error) {
        throw Error{fmt::format("{}: {}", os::to_utf8(source.file), error.what())};
    }
    if (is_all_blocked(scenario.board)) {
        const std::string but =
            scenario.profiles.size() > 1 ? ", but for the profiles that it names" : "";
        result.losses.push_back(scenario.board.terrains.empty() ? "the map has no tiles"
                                                                : "every tile is blocked" + but);
    }
    return result;
}

} // namespace rangelab::importers
