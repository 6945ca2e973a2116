#include "render/export/page_data.hpp"

#include "render/artwork/artwork.hpp"
#include "render/export/page_fields.hpp"
#include "render/export/svg.hpp"
#include "render/overlays/layers.hpp"
#include "render/rivals.hpp"
#include "render/saved_scenes.hpp"

#include <rangelab/io/json_codec.hpp>

#include <set>

namespace rangelab::render {
namespace {

using io::Json;
using io::JsonObject;

constexpr double page_cell = 40; ///< Across a cell, in the units of the page's drawings.

/// One state of a choice, which the page has as "before" or "after".
struct PageSide {
    Snapshot snapshot;
    View view;
    std::string title{}; ///< For its button, in a comparison.
};

/// The terrains, teams and kinds of edge on the map, and the brinks between its levels.
Legend page_key(const Scenario& scenario, const std::optional<Mover>& mover) {
    const Board& board = scenario.board;
    Legend key = map_key(scenario, board.bounds(), mover);
    std::set<EdgeTypeId> listed;
    for (std::uint32_t position = 0; position < board.edges.size(); ++position) {
        if (const EdgeTypeId& type = board.edges[position].type; listed.insert(type).second) {
            const std::string price =
                mover ? " · " + to_string(mover->step_rules.edge_cost(EdgeIndex{position})) : "";
            key.push_back({LegendEntry::Kind::line, edge_color(*find_by_id(board.edge_types, type)),
                           type.text() + price});
        }
    }
    if (!board.links.empty()) {
        key.push_back({LegendEntry::Kind::line, ink::link, "Link"});
    }
    if (board.tiles.has_heights()) {
        key.push_back({LegendEntry::Kind::line, rgb(0x6a6558), "Change of height, shaded below"});
    }
    return key;
}

Json key_json(const Legend& entries) {
    std::vector<Json> key;
    key.reserve(entries.size());
    for (const LegendEntry& entry : entries) {
        const char* shape = entry.kind == LegendEntry::Kind::disc ? "disc" : "tile";
        key.push_back(JsonObject{}
                          .add("label", entry.label)
                          .add("color", entry.color.color())
                          .add("shape", entry.kind == LegendEntry::Kind::line ? "line" : shape)
                          .line());
    }
    return io::json_list(key);
}

std::string left_out_of(const PageChoice& choice, bool is_compared) {
    if (!choice.comparison) {
        return {};
    }
    if (!is_compared) {
        return "The comparison is left out, since one side of it has nobody to move.";
    }
    return choice.comparison->side_by_side
               ? "This page has no side by side: it shows the changes, and a button for each side."
               : "";
}

/// Gathers what the page shows. Drawings and fields that choices have in common are kept once.
class PageData {
public:
    PageData(const ExportRequest& request, std::stop_token cancel)
        : request_{&request}, cancel_{std::move(cancel)}, board_{request.map.scenario.board},
          plain_{request.map.scenario},
          baseline_{request.baseline ? Snapshot{*request.baseline} : plain_} {
        const Projection projection = projection_of(request.artwork.get());
        const WorldBox extent = whole_extent(board_, request.artwork.get());
        camera_ = {projection.undo(between(extent.min, extent.max, 0.5)),
                   page_cell,
                   {static_cast<float>(std::ceil(extent.width() * page_cell)),
                    static_cast<float>(std::ceil(extent.height() * page_cell))},
                   projection};
        drawings_ = drawings_of(plain_.scenario());
        names_ = names_in(plain_.scenario());
        // A baseline of another shape cannot stand in this one's place.
        const Board& old_board = baseline_.scenario().board;
        const bool alike = old_board.bounds() == board_.bounds() && old_board.grid == board_.grid;
        old_drawings_ = request.baseline && alike ? drawings_of(baseline_.scenario()) : drawings_;
        if (!alike) {
            baseline_ = plain_;
        }
    }

    base::Task<Json> whole(PageMenu menu) {
        std::vector<Json> choices(menu.choices.size());
        for (std::size_t position = 0; position < choices.size(); ++position) {
            auto describing = describe(menu.choices[position]);
            choices[position] = co_await describing.as_share(
                base::share(position, choices.size()), base::share(position + 1, choices.size()));
        }
        co_return JsonObject{}
            .add("name", request_->map.name)
            .add("caption", request_->map.caption)
            .add("board", layout())
            .add("overlays", overlays())
            .add("drawings", drawings_)
            .add("choices", io::json_list(choices))
            .add("first", menu.first)
            .add("pool", pool_.list())
            .line();
    }

private:
    /// The page draws its overlays between the ground and the pieces.
    Json ground_and_pieces(const Scenario& scenario, const Artwork* artwork) {
        Legend unlisted;
        return JsonObject{}
            .add("ground",
                 drawing(scenario, {}, {draw_terrain, draw_heights, draw_grid_lines, draw_motifs},
                         unlisted, artwork))
            .add("pieces", drawing(scenario, {}, {draw_fixtures, draw_units}, unlisted, artwork))
            .add("names", drawing(scenario, {}, {draw_names}, unlisted, artwork))
            .line();
    }

    Json drawings_of(const Scenario& scenario) {
        JsonObject looks;
        looks.add("plain", ground_and_pieces(scenario, nullptr));
        if (request_->artwork) {
            looks.add("artwork", ground_and_pieces(scenario, request_->artwork.get()));
        }
        return looks.line();
    }

    /// The place in the pool of these layers as an SVG. They add to `legend`.
    std::size_t drawing(const Scenario& scenario, const Readings& readings,
                        std::initializer_list<void (*)(Easel&)> layers, Legend& legend,
                        const Artwork* artwork = nullptr) {
        Drawing picture{{},
                        {static_cast<std::int32_t>(camera_.viewport.x),
                         static_cast<std::int32_t>(camera_.viewport.y)},
                        {}};
        const View view{.overlays = {Overlay::range, Overlay::names},
                        .grid_lines = request_->view.grid_lines};
        Easel easel{picture.list, {scenario, view, readings, artwork}, camera_, {request_->theme}};
        for (const auto layer : layers) {
            layer(easel);
        }
        legend.insert(legend.end(), easel.legend.begin(), easel.legend.end());
        return pool_.add(io::to_json(write_svg(picture)));
    }

    /// The parts of the body, as steps along the board's cells from each of the four places that
    /// `layout` gives centres for.
    Json parts_of(const Body& body) const {
        const CellRect board = board_.bounds();
        std::vector<std::vector<std::int32_t>> parts;
        for (const Cell place : CellRect{board.origin, 2, 2}) {
            parts.emplace_back();
            for (const Cell part : body.moved_to(place).cells()) {
                parts.back().push_back((part.y - place.y) * board.width + part.x - place.x);
            }
        }
        return io::to_json(parts);
    }

    Json layout() const {
        const auto pair = [](double x, double y) { return std::vector{x, y}; };
        const Projection& projection = camera_.projection;
        const auto on_page = [&](WorldPoint step) {
            return pair(projection.apply(step).x * page_cell, projection.apply(step).y * page_cell);
        };
        std::vector<double> lifts;
        for (const Cell cell : projection.relief ? board_.bounds() : CellRect{}) {
            lifts.push_back(projection.lift(cell) * page_cell);
        }
        // Centres repeat every second row and column.
        std::vector<std::vector<double>> centres;
        for (const Cell cell : CellRect{board_.bounds().origin, 2, 2}) {
            const Point centre = camera_.to_pixel(cell_centre(board_.grid, cell));
            centres.push_back(pair(centre.x, centre.y));
        }
        std::vector<std::vector<double>> corners;
        for (const WorldPoint offset : corner_offsets(board_.grid)) {
            corners.push_back(on_page(offset));
        }
        const WorldPoint pitch = cell_pitch(board_.grid);
        return JsonObject{}
            .add("origin", board_.bounds().origin)
            .add("width", board_.bounds().width)
            .add("height", board_.bounds().height)
            .add("size", pair(camera_.viewport.x, camera_.viewport.y))
            .add("across", on_page({pitch.x, 0}))
            .add("down", on_page({0, pitch.y}))
            .add("lifts", lifts)
            .add("centres", centres)
            .add("corners", corners)
            .line();
    }

    static Json terrains(const Board& board) {
        std::vector<TerrainId> names(board.terrains.size());
        std::ranges::transform(board.terrains, names.begin(), &Terrain::id);
        std::vector<std::size_t> cells;
        for (const Cell cell : board.bounds()) {
            cells.push_back(std::min(position_of(board.tiles.terrain(cell)), names.size()));
        }
        names.emplace_back("void");
        return JsonObject{}.add("names", names).add("cells", cells).line();
    }

    static Json units(const Scenario& scenario) {
        std::vector<Json> list;
        list.reserve(scenario.occupancy.units.size());
        for (const Unit& unit : scenario.occupancy.units) {
            list.push_back(JsonObject{}
                               .add("id", unit.id)
                               .add("cells", body_of(scenario, unit).cells())
                               .add("hidden", unit.hidden)
                               .add("team", unit.team)
                               .add("profile", unit.profile)
                               .line());
        }
        return io::json_list(list);
    }

    /// The place in the pool of what the readout says is on each cell.
    std::size_t names_in(const Scenario& scenario) {
        return pool_.add(JsonObject{}
                             .add("terrains", terrains(scenario.board))
                             .add("units", units(scenario))
                             .line());
    }

    Json levels() const {
        CellCodes codes;
        for (const Cell cell : board_.bounds()) {
            codes.push_back(board_.tiles.height(cell).level);
        }
        return code_changes({}, codes);
    }

    static Json overlays() {
        std::vector<Json> list;
        for (const OverlayInfo& info : overlay_table()) {
            list.push_back(JsonObject{}
                               .add("id", info.id)
                               .add("label", info.label)
                               .add("help", info.help)
                               .line());
        }
        return io::json_list(list);
    }

    /// Each cell's code is 1 if it is contested, and else 2 more than its team's position.
    Json influence(const analysis::InfluenceMap& map, const Scenario& scenario) const {
        CellCodes codes(board_.bounds().area());
        for (const auto& [cell, held] : map.cells) {
            codes[board_.bounds().index_of(cell)] =
                held.contested ? 1 : static_cast<std::int64_t>(held.team) + 2;
        }
        const TeamColors colors{scenario.occupancy};
        std::vector<Color> team_colors;
        team_colors.reserve(map.teams.size());
        for (const TeamId& team : map.teams) {
            team_colors.push_back(colors[team].color());
        }
        return JsonObject{}
            .add("teams", map.teams)
            .add("colors", team_colors)
            .add("cells", code_changes({}, codes))
            .line();
    }

    /// Influence does not depend on the choice, unless that changes the rules.
    base::Task<Readings> read_team_maps(const Snapshot& snapshot, View view) const {
        view.overlays = {Overlay::danger};
        view.overlays.set(Overlay::influence, !plain_influence_ || !snapshot.same_as(plain_));
        return read_in_slices(snapshot, view, cancel_);
    }

    void add_team_maps(JsonObject& json, const Readings& readings, bool is_plain) {
        std::optional<std::size_t> influence_entry = plain_influence_;
        if (readings.influence) {
            influence_entry = pool_.add(influence(*readings.influence, plain_.scenario()));
        }
        if (is_plain) {
            plain_influence_ = influence_entry;
        }
        json.add("influence", influence_entry);
        if (readings.threat) {
            CellCodes counts(board_.bounds().area());
            readings.threat->for_each_in(board_.bounds(), [&](Cell cell, std::size_t count) {
                counts[board_.bounds().index_of(cell)] = static_cast<std::int64_t>(count);
            });
            json.add("danger", pool_.add(code_changes({}, counts)));
        }
    }

    /// The plain map's own snapshot wherever that will do, so that its drawings are shared.
    Snapshot snapshot_of(Scenario scenario) const {
        return scenario == plain_.scenario() ? plain_ : Snapshot{std::move(scenario)};
    }

    /// Before and after. Unless the choice compares, before is the same mover with its own move, on
    /// the baseline or without the overrides.
    std::array<PageSide, 2> sides_of(const PageChoice& choice, const io::SavedScene& saved) const {
        const View& view = choice.view;
        PageSide own{snapshot_of(scenario_of(saved, plain_.scenario())), view};
        if (choice.comparison && mover_of(own.snapshot, view)) {
            const bool is_given = choice.is_exported && request_->baseline;
            const SavedRival rival = is_given ? SavedRival{} : choice.comparison->rival;
            const Scenario& scenario = own.snapshot.scenario();
            const PageSide other{is_given ? baseline_
                                          : snapshot_of(rival_scenario(rival, scenario, view.who)),
                                 rival_view(rival, view), rival_title(rival)};
            if (mover_of(other.snapshot, other.view)) {
                own.title = own_title(rival, scenario, view.who);
                return is_earlier(rival) ? std::array{other, own} : std::array{own, other};
            }
        }
        PageSide before{baseline_, {.who = view.who, .last_turn = view.last_turn}};
        if (baseline_.same_as(plain_) || !mover_of(baseline_, before.view)) {
            Scenario placed = plain_.scenario();
            position_units(placed, saved.positions);
            before.snapshot = snapshot_of(std::move(placed));
        }
        return {before, own};
    }

    /// How the side looks, and what the readout says is on each cell.
    void add_looks(JsonObject& json, const PageSide& side) {
        const Scenario& scenario = side.snapshot.scenario();
        const bool looks_plain =
            scenario.board == board_ && scenario.occupancy == plain_.scenario().occupancy;
        if (side.snapshot.same_as(baseline_)) {
            json.add("drawings", old_drawings_);
        } else {
            json.add("drawings", looks_plain ? drawings_ : drawings_of(scenario));
        }
        json.add("names", looks_plain ? names_ : names_in(scenario));
        json.add_unless("title", side.title, {});
    }

    void add_mover(JsonObject& json, const Mover& mover, const MeasuredRange& before,
                   const PageSide& old_side, Legend& key) {
        const Cost old_move = before.mover.points.value_or(before.mover.move);
        JsonObject old;
        add_looks(old, old_side);
        old.add("fields", pool_.add(fixed_fields(before.field, board_.bounds(), old_move)))
            .add("start", before.mover.start)
            .add("parts", pool_.add(parts_of(before.mover.body())))
            .add("key",
                 pool_.add(key_json(page_key(before.mover.step_rules.scenario(), before.mover))));
        json.add("before", old.line())
            .add("start", mover.start)
            .add("parts", pool_.add(parts_of(mover.body())));
        const Readings own{.range = std::make_shared<MeasuredRange>(mover, before.field)};
        const Scenario& scenario = mover.step_rules.scenario();
        json.add("transitions", drawing(scenario, own, {draw_transitions}, key))
            .add("meetings", drawing(scenario, own, {draw_meetings}, key));
    }

    base::Task<Json> describe(const PageChoice& choice) {
        const View& view = choice.view;
        io::SavedScene saved = choice.scene.value_or(io::SavedScene{});
        store_view(saved, view);
        JsonObject json;
        json.add("name", choice.name)
            .add("isScene", choice.scene.has_value())
            .add("caption", saved.caption)
            .add("unit", saved.unit)
            .add("overlays", saved.overlays)
            .add("target", view.target)
            .add("hideStart", view.hide_start);
        if (choice.frame) {
            const CellRect cells = framed_cells(choice.frame, board_);
            json.add("frame", std::vector{cells.origin, cells.last()});
        }
        std::vector<Json> notes;
        notes.reserve(saved.notes.size());
        for (const io::Note& note : saved.notes) {
            notes.push_back(JsonObject{}.add("at", note.at).add("text", note.text).line());
        }
        json.add("notes", io::json_list(notes));
        if (board_.tiles.has_heights()) {
            json.add("levels", pool_.add(levels()));
        }

        const std::array<PageSide, 2> sides = sides_of(choice, saved);
        add_looks(json, sides[1]);
        json.add_unless("leftOut", left_out_of(choice, !sides[1].title.empty()), {});
        const Snapshot& snapshot = sides[1].snapshot;
        const std::optional<Mover> mover = mover_of(snapshot, sides[1].view);
        Legend entries = page_key(snapshot.scenario(), mover);
        if (mover) {
            const Mover old = mover_of(sides[0].snapshot, sides[0].view).value_or(*mover);
            const MeasuredRange before{old, RangeSolver{}.solve(old, {view.last_turn, cancel_})};
            auto solving = mover_fields(*mover, view.last_turn, before.field, pool_, cancel_);
            Json fields = co_await solving.as_share(0, 0.8);
            json.add("fields", pool_.add(std::move(fields)));
            add_mover(json, *mover, before, sides[0], entries);
        }
        auto reading = read_team_maps(snapshot, sides[1].view);
        const Readings team_maps = co_await reading.as_share(0.8, 1);
        add_team_maps(json, team_maps, snapshot.same_as(plain_));
        co_return json.add("key", pool_.add(key_json(entries))).line();
    }

    const ExportRequest* request_;
    std::stop_token cancel_;
    Board board_;
    Snapshot plain_;
    Snapshot baseline_;
    Camera camera_;
    JsonPool pool_;
    Json drawings_;
    Json old_drawings_;
    std::size_t names_ = 0;
    std::optional<std::size_t> plain_influence_;
};

} // namespace

base::Task<Json> page_data(const ExportRequest& request, PageMenu menu, std::stop_token cancel) {
    PageData page{request, std::move(cancel)};
    auto gathering = page.whole(std::move(menu));
    Json data = co_await gathering.as_share(0, 1);
    co_return data;
}

} // namespace rangelab::render
