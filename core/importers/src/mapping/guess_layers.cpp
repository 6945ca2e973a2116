#include "mapping/guesses.hpp"
#include "mapping/vocabulary.hpp"
#include "support/pictures.hpp"
#include "support/text.hpp"

#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/limits.hpp>
#include <rangelab/edits/plain_words.hpp>
#include <rangelab/os/paths.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace rangelab::importers {
namespace {

using io::LayerRole;
using io::PropertyRole;

bool holds_units(const SourceLayer& layer) {
    return layer.tile_count == 0 &&
           std::ranges::any_of(layer.objects, [&](const SourceObject& object) {
               return likely_role(object, layer) == io::ObjectRole::unit;
           });
}

class LayerGuesser {
public:
    LayerGuesser(const SourceMap& source, ImportPlan& plan, Import& report)
        : source_{&source}, plan_{&plan}, report_{&report} {
        for (const TileKind& kind : source.kinds) {
            kind_has_rules_.push_back(has_rules(kind.properties));
        }
        for (const SourceLayer& layer : source.layers) {
            const auto given = plan.mapping.layers.find(layer.name);
            const bool is_given = given != plan.mapping.layers.end();
            if (layer.tile_count == 0 || (is_given && given->second == LayerRole::ignore)) {
                continue;
            }
            const Rank rank{is_given, layer.misfit.empty(), layer.visible, layer.tile_count};
            if (rank > main_rank_) {
                main_rank_ = rank;
                main_ = &layer;
            }
            visible_has_rules_ |= layer.visible && layer.misfit.empty() && has_rules(layer);
        }
        visible_has_units_ = std::ranges::any_of(source.layers, [](const SourceLayer& layer) {
            return layer.visible && holds_units(layer);
        });
    }

    void run() {
        plan_->grid = main_ != nullptr ? main_->grid : source_->grid;
        plan_->bounds = source_->bounds;
        for (const SourceLayer& layer : source_->layers) {
            if (layer.tile_count == 0 && layer.objects.empty()) {
                leave_out(layer, layer.misfit.empty() ? "" : "it " + layer.misfit);
                continue;
            }
            const std::string name = "the layer " + detail::in_quotes(layer.name);
            const std::string reason = reason_to_ignore(layer);
            const auto [role, is_guess] = plan_->mapping.layers.try_emplace(
                layer.name, reason.empty() ? role_if_used(layer) : LayerRole::ignore);
            if (role->second == LayerRole::ignore) {
                leave_out(layer, reason);
                continue;
            }
            if (is_guess && role->second == LayerRole::block) {
                report_->guesses.push_back("whatever is on " + name + " blocks");
            }
            use(layer);
        }
        settle_bounds();
        for (const SourceLayer* layer : plan_->layers) {
            guess_filler(*layer);
        }
        guess_heights();
        crop();
    }

private:
    using Rank = std::tuple<bool, bool, bool, std::size_t>;

    void leave_out(const SourceLayer& layer, std::string reason) {
        report_->parts[{PartKind::layer, layer.name}].note = std::move(reason);
    }

    /// Whether they say anything of cost or passage.
    bool has_rules(const Properties& properties) const {
        return std::ranges::any_of(properties, [&](const auto& entry) {
            const PropertyRole role = plan_->role_of(entry.first).value_or(PropertyRole::ignore);
            return entry.second.is_set && role != PropertyRole::ignore &&
                   role != PropertyRole::terrain && role != PropertyRole::height;
        });
    }

    bool has_rules(const SourceLayer& layer) const {
        return has_rules(layer.properties) ||
               std::ranges::any_of(layer.tile_counts, [&](const auto& entry) {
                   return kind_has_rules_[static_cast<std::size_t>(entry.first)];
               });
    }

    LayerRole role_if_used(const SourceLayer& layer) const {
        // Where empty means floor, a value that nobody troubled to name is a wall.
        const bool is_bare_mask = source_->empty_is_floor && layer.tile_count > 0 &&
                                  std::ranges::all_of(layer.tile_counts, [&](const auto& entry) {
                                      return source_->kind(entry.first).properties.empty();
                                  });
        const bool blocks = is_bare_mask ? !is_passage_name(layer.name)
                                         : is_obstacle_layer_name(layer.name) && !has_rules(layer);
        return blocks ? LayerRole::block : LayerRole::use;
    }

    std::string reason_to_ignore(const SourceLayer& layer) const {
        if (&layer == main_) {
            return "";
        }
        if (!layer.refusal.empty()) {
            return layer.refusal;
        }
        if (layer.tile_count > 0 && layer.grid != plan_->grid) {
            return fmt::format(R"(its grid is "{}", and the main layer's is "{}")",
                               edits::plain_name(layer.grid), edits::plain_name(plan_->grid));
        }
        if (!layer.misfit.empty()) {
            return "it " + layer.misfit;
        }
        // Designers hide the layers that only the game is meant to read.
        if (is_obstacle_layer_name(layer.name) || (has_rules(layer) && !visible_has_rules_)) {
            return "";
        }
        if (holds_units(layer) &&
            (!visible_has_units_ || object_role_by_name(layer.name) == io::ObjectRole::unit)) {
            return "";
        }
        if (!layer.visible && (main_ == nullptr || main_->visible)) {
            return "it is hidden";
        }
        return is_overlay_layer_name(layer.name) ? "it looks like an overlay" : "";
    }

    void use(const SourceLayer& layer) {
        if (!layer.refusal.empty()) {
            throw Error{layer.refusal};
        }
        if (layer.tile_count > 0 && layer.grid != plan_->grid) {
            fail(fmt::format("the layers {} ({}) and {} ({}) cannot both count",
                             detail::in_quotes(main_->name), edits::plain_name(plan_->grid),
                             detail::in_quotes(layer.name), edits::plain_name(layer.grid)));
        }
        plan_->layers.push_back(&layer);
        plan_->bounds = plan_->bounds.united(layer.bounds);
    }

    void settle_bounds() {
        CellRect& bounds = plan_->bounds;
        if (source_->carried) {
            bounds = bounds.united(source_->carried->scenario.board.bounds());
        }
        if (bounds.empty()) {
            fail("no layer that counts has any tiles");
        }
        if (std::max(bounds.width, bounds.height) > limits::board_side) {
            fail(fmt::format("the tiles span {} by {} cells, and the limit is {} each way",
                             bounds.width, bounds.height, limits::board_side));
        }
        if (std::max(std::abs(bounds.origin.x), std::abs(bounds.origin.y)) > limits::coordinate) {
            fail(fmt::format("the tiles start at {}, and the limit is {} either way",
                             to_string(bounds.origin), limits::coordinate));
        }
    }

    void crop() {
        const std::optional<io::Crop>& given = plan_->mapping.crop;
        const CellRect wanted =
            given ? CellRect::spanning(within_limits(given->from), within_limits(given->to))
                  : source_->board;
        const CellRect kept = plan_->bounds.intersection(wanted);
        if (given && kept.empty()) {
            fail(fmt::format("the crop misses the tiles, which run from {} to {}",
                             to_string(plan_->bounds.origin), to_string(plan_->bounds.last())));
        }
        // The game's own board counts whole, also where nothing is painted on it.
        const CellRect board = given ? kept : wanted;
        if (kept.empty() || board == plan_->bounds) {
            return;
        }
        if (!given) {
            report_->guesses.push_back(
                fmt::format("the board is {} by {}, as the game's grid says, and any other tiles "
                            "are scenery; the mapping's crop changes that",
                            wanted.width, wanted.height));
        }
        plan_->bounds = board;
    }

    static Cell within_limits(Cell cell) {
        constexpr std::int32_t most = 2 * limits::coordinate;
        return {std::clamp(cell.x, -most, most), std::clamp(cell.y, -most, most)};
    }

    /// Isometric levels are built up from layers of the same blocks, each drawn a step higher.
    void guess_heights() {
        std::set<double> lifts;
        for (const SourceLayer* layer : plan_->layers) {
            lifts.insert(layer->lift);
        }
        double step = std::numeric_limits<double>::infinity();
        for (const double lift : lifts) {
            step = lift == 0 ? step : std::min(step, std::abs(lift));
        }
        for (const SourceLayer* layer : plan_->layers) {
            if (layer->lift == 0 || plan_->mapping.heights.contains(layer->name)) {
                continue;
            }
            const std::string name = detail::in_quotes(layer->name);
            if (lifts.size() > 2 || std::ranges::any_of(layer->tile_counts, [&](const auto& entry) {
                    return main_->tile_counts.contains(entry.first);
                })) {
                const auto level = static_cast<std::int16_t>(
                    std::clamp(std::round(layer->lift / step), -1000.0, 1000.0));
                plan_->mapping.heights[layer->name] = level;
                report_->guesses.push_back(
                    fmt::format("the layer {} is stacked at height {}", name, level));
            } else {
                report_->losses.push_back(fmt::format("the layer {} is drawn 0,{:.0f} pixels off "
                                                      "the grid; its tiles keep their own cells",
                                                      name, -layer->lift));
            }
        }
    }

    /// A layer of obstacles with no gap in it must have a tile for "none here".
    void guess_filler(const SourceLayer& layer) {
        if (!plan_->blocks(layer) || layer.tile_count < plan_->bounds.area() ||
            source_->empty_is_floor ||
            std::ranges::any_of(
                layer.tile_counts,
                [&](const auto& entry) {
                    return plan_->mapping.tiles.contains(source_->kind(entry.first).key) &&
                           plan_->mapping.tiles.at(source_->kind(entry.first).key).text() ==
                               ignored_tile;
                })) {
            return;
        }
        const KindIndex filler =
            std::ranges::max_element(layer.tile_counts, {}, [&](const auto& entry) {
                return std::pair{is_invisible(source_->kind(entry.first)), entry.second};
            })->first;
        plan_->fillers[&layer] = filler;
        report_->guesses.push_back(fmt::format(
            "the layer {} is full, so its tile {} marks the free cells",
            detail::in_quotes(layer.name), detail::in_quotes(source_->kind(filler).key)));
    }

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error{fmt::format("{}: {}", os::to_utf8(source_->file), cause)};
    }

    const SourceMap* source_;
    ImportPlan* plan_;
    Import* report_;
    std::vector<bool> kind_has_rules_;
    const SourceLayer* main_ = nullptr;
    Rank main_rank_{};
    bool visible_has_rules_ = false;
    bool visible_has_units_ = false;
};

} // namespace

void guess_layers(const SourceMap& source, ImportPlan& plan, Import& report) {
    LayerGuesser{source, plan, report}.run();
}

} // namespace rangelab::importers
