#include "render/export/picture.hpp"

#include "render/artwork/artwork.hpp"
#include "render/marks.hpp"
#include "render/paragraph.hpp"
#include "render/rivals.hpp"
#include "render/saved_scenes.hpp"

#include <fmt/core.h>

namespace rangelab::render {
namespace {

constexpr float footer_margin = 16; // Before `Look::scale`, like the next.
constexpr float narrowest_footer = 480;

std::vector<bool> terrains_in(const Board& board, CellRect cells) {
    std::vector<bool> used(board.terrains.size() + 1);
    for (std::int32_t y = cells.origin.y; y <= cells.last().y; ++y) {
        for (std::int32_t x = cells.origin.x; x <= cells.last().x;) {
            auto run = board.tiles.terrain_run({x, y});
            run = run.first(std::min(run.size(), static_cast<std::size_t>(cells.last().x - x + 1)));
            for (const TerrainIndex index : run) {
                used[std::min(position_of(index), board.terrains.size())] = true;
            }
            x += static_cast<std::int32_t>(run.size());
        }
    }
    return used;
}

void require_drawable(double width, double height, double cell, ExportFormat format) {
    constexpr double longest_side = 32'768;
    const double most_pixels = format == ExportFormat::gif ? 4096.0 * 4096 : 12'000.0 * 12'000;
    if (std::max(width, height) > longest_side || width * height > most_pixels) {
        throw Error{fmt::format("at {:g} pixels a cell the picture would be {:.0f}×{:.0f}, and the "
                                "limit is {:.0f} million pixels and {:.0f} a side; choose smaller "
                                "cells or a part of the map",
                                cell, width, height, std::floor(most_pixels / 1e6), longest_side)};
    }
}

/// Lays out text and legends under the map, top to bottom.
class Footer {
public:
    Footer(DrawList& list, Point top_left, float width, Look look)
        : list_{&list}, pen_{top_left}, width_{width}, look_{look} {}

    void write(std::string_view text, float size, Font font, Rgba color) {
        constexpr std::size_t most_lines = 12;
        size *= look_.scale;
        const std::vector<std::string> lines = wrap_paragraph(text, width_, size, font, most_lines);
        for (const std::string& line : lines) {
            list_->text(pen_ + Point{0, size * 0.6F}, line, {size, color, font, Anchor::left});
            pen_.y += size * 1.2F;
        }
        pen_.y += lines.empty() ? 0 : 3 * look_.scale;
    }

    void list(const Legend& legend) {
        if (!legend.empty()) {
            pen_.y += 7 * look_.scale;
            draw_legend(*list_, legend, pen_, width_, look_);
            pen_.y += measure_legend(legend, width_, look_).y;
        }
    }

    float bottom() const { return pen_.y; }

private:
    DrawList* list_;
    Point pen_;
    float width_;
    Look look_;
};

/// False if either side has no mover, so that there is no difference to show.
base::Task<bool> add_comparison(const ExportRequest& request, Shot& shot, std::stop_token cancel) {
    const bool side_by_side = request.comparison && request.comparison->side_by_side;
    SavedRival rival;
    if (request.comparison && !request.baseline) {
        rival = request.comparison->rival;
    }
    const Scenario& scenario = shot.snapshot.scenario();
    const Snapshot snapshot{request.baseline ? *request.baseline
                                             : rival_scenario(rival, scenario, shot.view.who)};
    View view = rival_view(rival, shot.view);
    if (!request.comparison) {
        view.move.reset(); // A baseline from a file has its own move.
    }
    if (side_by_side) {
        const auto other = std::make_shared<Shot>(Shot{snapshot, view});
        auto reading = read_in_slices(snapshot, view, cancel);
        other->readings = co_await reading.as_share(0, 1);
        other->heading = rival_title(rival);
        shot.heading = own_title(rival, scenario, shot.view.who);
        shot.beside = other;
        co_return true;
    }
    const std::optional<Mover> mover = mover_of(snapshot, view);
    if (!mover || !shot.readings.range) {
        co_return false;
    }
    const RangeField other = RangeSolver{}.solve(*mover, {view.last_turn, cancel});
    const RangeField& own = shot.readings.range->field;
    shot.readings.comparison = std::make_shared<analysis::RangeDiff>(
        is_earlier(rival) ? analysis::compare_ranges(other, own)
                          : analysis::compare_ranges(own, other));
    if (request.comparison) {
        shot.heading = difference_title(rival);
    }
    co_return true;
}

/// The map, with its heading over it.
Legend draw_shot(DrawList& list, const Shot& shot, const Artwork* artwork, const Camera& camera,
                 Look look) {
    Legend legend =
        draw_map(list, {shot.snapshot.scenario(), shot.view, shot.readings, artwork}, camera, look);
    if (!shot.heading.empty()) {
        draw_label(list, {camera.viewport.x / 2, 16 * look.scale}, shot.heading, 16 * look.scale,
                   ink::dark);
    }
    return legend;
}

/// Variants do not stack, so a check that names one starts from the plain rules.
base::Task<std::vector<CheckedExpectation>>
check_for_picture(const ExportRequest& request, Snapshot shown, std::stop_token cancel) {
    const analysis::Checklist checklist = analysis::checklist_of(request.map);
    auto checking = analysis::check_expectations(std::move(shown), checklist, cancel);
    const std::vector<analysis::Outcome> as_shown = co_await checking.as_share(0, 0.5);
    std::vector<analysis::Outcome> from_plain = as_shown;
    if (request.without_variant) {
        auto rechecking =
            analysis::check_expectations(Snapshot{*request.without_variant}, checklist, cancel);
        from_plain = co_await rechecking.as_share(0.5, 1);
    }
    std::vector<CheckedExpectation> checked;
    checked.reserve(as_shown.size());
    for (const io::Expectation& expectation : checklist.expectations) {
        checked.push_back(
            {expectation, (expectation.variant.empty() ? as_shown : from_plain)[checked.size()]});
    }
    co_return checked;
}

} // namespace

Scenario shown_scenario(const ExportRequest& request) {
    return request.scene ? scenario_of(*request.scene, request.map.scenario) : request.map.scenario;
}

base::Task<Shot> take_shot(const ExportRequest& request, Snapshot snapshot, View view,
                           std::stop_token cancel) {
    Shot shot{snapshot, view};
    Readings& readings = shot.readings;
    auto reading = read_in_slices(snapshot, view, cancel);
    readings = co_await reading.as_share(0, 0.8);
    if (request.scene) {
        readings.notes = std::make_shared<std::vector<io::Note>>(request.scene->notes);
    }
    if (view.shows(Overlay::expectations)) {
        auto checking = check_for_picture(request, snapshot, cancel);
        std::vector<CheckedExpectation> checked = co_await checking.as_share(0.8, 1);
        readings.expectations =
            std::make_shared<std::vector<CheckedExpectation>>(std::move(checked));
        readings.regions = std::make_shared<std::vector<io::NamedRegion>>(request.map.regions);
    }
    if (request.baseline || request.comparison) {
        auto comparing = add_comparison(request, shot, cancel);
        const bool is_shown = co_await comparing.as_share(1, 1);
        if (!is_shown && request.comparison) {
            shot.heading = "Not compared: one side has nobody to move";
        }
    }
    if (readings.explanation) {
        shot.remark =
            to_string(readings.explanation->target) + ": " + readings.explanation->sentence;
    }
    co_return shot;
}

Legend map_key(const Scenario& scenario, CellRect cells, const std::optional<Mover>& mover) {
    constexpr std::size_t most_terrains = 24;
    constexpr std::size_t most_teams = 8;
    Legend key;
    const std::vector<Terrain>& terrains = scenario.board.terrains;
    const std::vector<bool> used = terrains_in(scenario.board, cells);
    for (std::size_t index = 0; index < terrains.size() && key.size() < most_terrains; ++index) {
        if (!used[index]) {
            continue;
        }
        const Terrain& terrain = terrains[index];
        std::string label = terrain.id.text();
        if (mover) {
            label += " · " + to_string(mover->step_rules.terrain_cost(terrain_index(index)));
        }
        key.push_back({LegendEntry::Kind::fill, terrain_color(terrain), std::move(label),
                       terrain_pattern(terrain)});
    }
    const TeamColors colors{scenario.occupancy};
    std::vector<TeamId> teams;
    for (const Unit& unit : scenario.occupancy.units) {
        if (cells.contains(unit.at) && !unit.team.empty() && teams.size() < most_teams &&
            std::ranges::find(teams, unit.team) == teams.end()) {
            teams.push_back(unit.team);
            key.push_back({LegendEntry::Kind::disc, colors[unit.team], unit.team.text()});
        }
    }
    return key;
}

WorldBox whole_extent(const Board& board, const Artwork* artwork) {
    const WorldBox cells = projection_of(artwork).extent_of(board.grid, board.bounds());
    if (!artwork) {
        return cells;
    }
    constexpr double most_cells = 2;
    const auto near = [&](WorldPoint point) {
        return WorldPoint{std::clamp(point.x, cells.min.x - most_cells, cells.max.x + most_cells),
                          std::clamp(point.y, cells.min.y - most_cells, cells.max.y + most_cells)};
    };
    const WorldBox drawn = artwork->backdrop().extent();
    return cells.including(near(drawn.min)).including(near(drawn.max));
}

Drawing compose_drawing(const ExportRequest& request, const Shot& shot, ExportFormat format,
                        std::int32_t least_height) {
    const Scenario& scenario = shot.snapshot.scenario();
    const Board& board = scenario.board;
    const CellRect cells = framed_cells(request.frame, board);
    const Artwork* artwork = request.artwork.get();
    const Projection projection = projection_of(artwork);
    const double cell =
        request.cell ? *request.cell : default_cell_size(board.grid, cells, format, artwork);
    const Look look{request.theme, static_cast<float>(std::max(1.0, cell / 48))};
    const bool has_footer = shot.view.legend;

    const bool has_rim = has_footer && cells == board.bounds();
    const WorldBox extent =
        has_rim ? whole_extent(board, artwork) : projection.extent_of(board.grid, cells);
    const float margin = std::round(footer_margin * look.scale);
    const double rim = has_rim ? 2 * margin : 0;
    constexpr double rounding = 1e-6; // Must not add a pixel.
    const double width = std::ceil(std::max(extent.width() * cell + rim - rounding,
                                            has_footer ? narrowest_footer * look.scale : 1.0));
    const double height = std::ceil(extent.height() * cell + rim - rounding);
    const double gap = has_rim ? 0 : margin;
    const double whole_width = shot.beside ? 2 * width + gap : width;
    require_drawable(whole_width, height, cell, format);
    const Camera camera{projection.undo(between(extent.min, extent.max, 0.5)),
                        cell,
                        {static_cast<float>(width), static_cast<float>(height)},
                        projection};

    Drawing picture{.list = {},
                    .size = {static_cast<std::int32_t>(width), static_cast<std::int32_t>(height)},
                    .title = request.scene ? request.scene->name : request.map.name};
    const Palette& palette = palette_of(look.theme);
    const Legend legend = draw_shot(picture.list, shot, artwork, camera, look);
    const auto right = static_cast<float>(whole_width);
    if (shot.beside) {
        Drawing inset{.list = {}, .size = picture.size, .title = {}};
        draw_shot(inset.list, *shot.beside, artwork, camera, look);
        picture.inset = std::make_shared<Drawing>(std::move(inset));
        picture.size.width = static_cast<std::int32_t>(whole_width);
        picture.list.rectangle({{camera.viewport.x, 0}, {right, camera.viewport.y}},
                               palette.background);
    }
    if (!has_footer) {
        return picture;
    }

    // The footer's ground hides whatever of the map reaches below its frame.
    const float deepest_footer = 4000 * look.scale;
    picture.list.rectangle({{0, camera.viewport.y}, {right, camera.viewport.y + deepest_footer}},
                           palette.background);
    Footer footer{
        picture.list,
        {margin, camera.viewport.y + (rim > 0 && !shot.beside ? -margin / 4 : margin * 0.75F)},
        right - 2 * margin,
        look};
    footer.write(picture.title, 22, Font::semibold, palette.text);
    footer.write(request.scene ? request.scene->caption : request.map.caption, 17, Font::regular,
                 palette.faint_text);
    footer.write(shot.remark, 17, Font::semibold, palette.text);
    footer.list(legend);
    footer.list(map_key(scenario, cells, mover_of(shot.snapshot, shot.view)));
    picture.size.height =
        std::max(least_height, static_cast<std::int32_t>(footer.bottom() + margin));
    return picture;
}

} // namespace rangelab::render
