#include "looking.hpp"
#include "render/painter.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

namespace rangelab::test {

using namespace render;

namespace {

using Texts = std::vector<std::string>;

/// The scenario with nothing to hide the cells' colours.
Scenario bare_ground(Scenario scenario) {
    for (Terrain& terrain : scenario.board.terrains) {
        terrain.pattern = "none";
    }
    scenario.occupancy = {};
    return scenario;
}

Scenario open_plain(std::int32_t side, Grid grid) {
    Scenario scenario = sketch({"S"}, 30, grid);
    scenario.board.tiles = Tiles{{{}, side, side}, scenario.board.tiles.terrain({})};
    return scenario;
}

void require_sound_shapes(const DrawList& list) {
    for (const Shape& shape : list.shapes()) {
        Slice points;
        if (const auto* polygon = std::get_if<Polygon>(&shape)) {
            points = polygon->points;
        } else if (const auto* line = std::get_if<Polyline>(&shape)) {
            points = line->points;
        }
        REQUIRE((points.count <= DrawList::longest_polyline &&
                 std::ranges::all_of(list.points(points), [](Point point) {
                     return std::isfinite(point.x + point.y);
                 })));
    }
}

} // namespace

TEST_CASE("drawing: cells show their terrain, and exactly the range stays lit, at any zoom") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        RandomOptions options{.grid = all_grids[seed % 6], .features = RandomFeatures::none()};
        options.features.void_cells = true;
        const Scenario full = random_scenario(seed, options);
        const Readings readings = read_all(Snapshot{full}, {.who = UnitId{"u0"}});
        const Readings rooted = read_all(Snapshot{full}, {.who = UnitId{"u0"}, .move = Cost{}});
        const Scenario ground = bare_ground(full);
        const Board& board = ground.board;
        for (const double zoom : {9.0, 16.0}) { // An image, and then shapes.
            CAPTURE(seed);
            CAPTURE(zoom);
            const Camera camera = camera_over(board, zoom);
            const Drawn plain{ground, {}, camera, Readings{}};
            const Drawn lit{ground, {}, camera, readings};
            const Drawn dimmed{ground, {.hide_start = true}, camera, rooted};
            for (const Cell cell : board.bounds()) {
                CAPTURE(cell);
                const Terrain* terrain = board.terrain_at(cell);
                const Rgba expected = terrain ? terrain_color(*terrain) : palette_of({}).background;
                CHECK(plain.color_at(cell) == expected.color());
                const std::optional<Reach> reach = readings.range->field.at(cell);
                if (reach && !reach->may_stop) { // Striped, so only its dimming can be ruled out.
                    CHECK(lit.color_at(cell) != dimmed.color_at(cell));
                } else {
                    CHECK((lit.color_at(cell) == expected.color()) == (!terrain || reach));
                }
            }
        }
    }
}

TEST_CASE("drawing: hexes meet with no seam or overlap") {
    for (const Grid grid : {Grid::hex_odd_r, Grid::hex_even_q}) {
        Drawing picture{{}, {200, 200}, {}};
        const Painter painter{picture.list, {{3.3, 4.1}, 23.7, {200, 200}}, grid, {}};
        painter.fill(painter.visible(), black.faded(0.5F));
        const Bitmap bitmap = rasterise(picture).run();
        CHECK(bitmap.pixels.front() != white.color());
        CHECK(std::ranges::count(bitmap.pixels, bitmap.pixels.front()) == 200 * 200);
    }
}

TEST_CASE("drawing: the route and the heat map show the field's costs, when they fit") {
    const Scenario scenario = sketch({"S.~.#", "....."}, 6);
    View view{.who = sketched_hero, .overlays = {Overlay::costs}};
    const Camera near = camera_over(scenario.board, 48);
    CHECK(Drawn{scenario, view, near}.texts_in({2, 0}) == Texts{"4"});
    CHECK(Drawn{scenario, view, near}.texts_in({4, 0}).empty());
    CHECK(Drawn{scenario, view, camera_over(scenario.board, 12)}.texts_in({2, 0}).empty());

    view.overlays = {Overlay::route};
    view.target = Cell{2, 0};
    const Drawn route{scenario, view, near};
    CHECK(route.texts_in({1, 0}) == Texts{"1"});
    CHECK(route.color_at({1, 0}, {0.5, 0}) == ink::route.color());
}

TEST_CASE("drawing: a route over several turns marks where each ends") {
    const Scenario scenario = sketch({"S.A.."}, 2);
    const Drawn drawn{scenario,
                      {.who = sketched_hero, .last_turn = {3}, .target = Cell{4, 0}},
                      camera_over(scenario.board, 48)};
    CHECK(drawn.texts_in({1, 0}) == Texts{"T1"});
    CHECK(drawn.texts_in({3, 0}) == Texts{"T2"});
    CHECK((drawn.lists("Turn 3") && drawn.lists("Cross only")));
}

TEST_CASE("drawing: the start can be hidden") {
    const Scenario scenario = sketch({"S.."});
    const Camera camera = camera_over(scenario.board, 48);
    const Readings readings = read_all(Snapshot{scenario}, {.who = sketched_hero});
    const Scenario ground = bare_ground(scenario);
    const Color lit = Drawn{ground, {}, camera}.color_at({0, 0});
    CHECK(Drawn{ground, {}, camera, readings}.color_at({0, 0}) == lit);
    CHECK(Drawn{ground, {.hide_start = true}, camera, readings}.color_at({0, 0}) != lit);
}

TEST_CASE("drawing: danger counts the attackers, and each overlay explains itself") {
    Scenario scenario = sketch({"S...E.E"}, 2);
    scenario.rules.zoc = ZoneOfControl::stop;
    const auto with = [&](Overlay overlay) {
        return Drawn{scenario,
                     {.who = sketched_hero, .overlays = {overlay}},
                     camera_over(scenario.board, 48)};
    };
    CHECK(with(Overlay::danger).texts_in({5, 0}) == Texts{"2"});
    CHECK(with(Overlay::danger).lists("Safe to stop"));
    CHECK(with(Overlay::attack).lists("Can attack"));
    CHECK(with(Overlay::zone).lists("Zone of control"));
    CHECK(with(Overlay::influence).lists("red first"));
    CHECK(with(Overlay::best).lists("Score"));
    CHECK(with(Overlay::field).texts_in({3, 0}) == Texts{"3"});
}

TEST_CASE("drawing: any overlays on any map give sound shapes, even with another map's readings") {
    Dice dice{11};
    Readings stale;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const Scenario scenario = random_scenario(seed);
        View view{.who = UnitId{"u0"}, .last_turn = {dice.between(1, 3)}};
        view.target = dice.cell_in(scenario.board.bounds().grown(1));
        for (const OverlayInfo& info : overlay_table()) {
            view.overlays.set(info.overlay, dice.percent(50));
        }
        const Readings readings = read_all(Snapshot{scenario}, view);
        for (const double zoom : {Camera::min_zoom, 0.7, 3.0, 14.0, 40.0, Camera::max_zoom}) {
            Camera camera = camera_over(scenario.board, zoom);
            camera.viewport = {300, 200};
            require_sound_shapes(Drawn{scenario, view, camera, readings}.picture.list);
            require_sound_shapes(Drawn{scenario, view, camera, stale}.picture.list);
            camera.pan({5000, 0});
            require_sound_shapes(Drawn{scenario, view, camera, readings}.picture.list);
        }
        stale = readings;
    }
}

TEST_CASE(
    "drawing: the largest map takes no more shapes and texels than the picture has room for") {
    for (const Grid grid : {Grid::square4, Grid::hex_odd_q}) {
        const Scenario scenario = open_plain(4096, grid);
        const View view{.who = sketched_hero, .overlays = {Overlay::range, Overlay::costs}};
        const Readings readings = read_all(Snapshot{scenario}, view);
        for (const double zoom : {0.05, 0.9, 2.5, 9.0, 11.0, 48.0}) {
            const Drawn drawn{scenario, view, {{10, 10}, zoom, {400, 300}}, readings};
            std::size_t texels = 0;
            for (const Shape& shape : drawn.picture.list.shapes()) {
                if (const auto* image = std::get_if<Image>(&shape)) {
                    texels += image->texels.count;
                }
            }
            CHECK(texels <= 410 * 310);
            CHECK(drawn.picture.list.shapes().size() <= 400 * 300 / 25);
        }
    }
}

} // namespace rangelab::test
