#include "looking.hpp"
#include "render/marks.hpp"
#include "render/trim.hpp"
#include "support/sketch.hpp"

#include <cmath>
#include <set>

namespace rangelab::test {

using namespace render;

namespace {

double color_gap(Color a, Color b) {
    return std::hypot(a.red - b.red, a.green - b.green, a.blue - b.blue);
}

/// Each terrain in each part of a fight: in range, in danger, in a zone and beyond all of them.
Scenario striped_field(Grid grid) {
    Scenario scenario =
        sketch({"S.......E", ".........", "fffffffff", "~~~~~~~~~", "wwwwwwwww"}, 6, grid);
    scenario.rules.zoc = ZoneOfControl::stop;
    return scenario;
}

/// The commonest colour in the middle half of the cell, which is what its ground looks like.
Color ground_seen(const Drawn& drawn, Cell cell) {
    std::vector<Color> samples;
    for (const Cell step : CellRect{{-4, -4}, 9, 9}) {
        samples.push_back(drawn.color_at(cell, {step.x * 0.07, step.y * 0.07}));
    }
    return *std::ranges::max_element(
        samples, {}, [&](Color color) { return std::ranges::count(samples, color); });
}

/// Where each line of text lies, with the pill that a name has.
std::vector<std::pair<std::string, Box>> labels_in(const DrawList& list) {
    std::vector<std::pair<std::string, Box>> labels;
    for (const Shape& shape : list.shapes()) {
        if (const auto* text = std::get_if<Text>(&shape); text && text->style.font != Font::icons) {
            const std::string_view words = list.letters(*text);
            labels.emplace_back(words,
                                Box::around(text->at, measure_label(words, text->style.size)));
        }
    }
    return labels;
}

/// Of the polygons, which a card and a pill are.
std::optional<Box> box_round(const DrawList& list) {
    std::optional<Box> box;
    for (const Shape& shape : list.shapes()) {
        const auto* polygon = std::get_if<Polygon>(&shape);
        for (const Point point : list.points(polygon ? polygon->points : Slice{})) {
            box = box.value_or(Box{point, point}).united({point, point});
        }
    }
    return box;
}

} // namespace

TEST_CASE("legibility: under every overlay, terrains stay apart and dry ground is not like water") {
    for (const Grid grid : {Grid::square4, Grid::hex_odd_r}) {
        Scenario scenario = striped_field(grid);
        const Snapshot snapshot{scenario};
        for (Terrain& terrain : scenario.board.terrains) {
            terrain.pattern = "none";
        }
        scenario.occupancy.units.clear();
        const Color water = terrain_color(*scenario.board.terrain_at({0, 4})).color();
        for (const OverlayInfo& info : overlay_table()) {
            CAPTURE(info.id);
            const View view{
                .who = sketched_hero, .last_turn = {2}, .overlays = {Overlay::range, info.overlay}};
            const Drawn drawn{scenario, view, camera_over(scenario.board, 40),
                              read_all(snapshot, view)};
            for (const Cell cell : CellRect{{0, 1}, 9, 3}) {
                CAPTURE(cell);
                const Color seen = ground_seen(drawn, cell);
                CHECK(color_gap(seen, ground_seen(drawn, {cell.x, cell.y + 1})) > 15);
                CHECK(color_gap(seen, water) > 40);
                CHECK(seen.blue < seen.green);
            }
        }
    }
}

TEST_CASE("legibility: a terrain's motif shows over every overlay") {
    const Scenario scenario = striped_field(Grid::square4);
    for (const OverlayInfo& info : overlay_table()) {
        CAPTURE(info.id);
        const Drawn drawn{scenario,
                          {.who = sketched_hero, .overlays = {Overlay::range, info.overlay}},
                          camera_over(scenario.board, 48)};
        for (const Cell cell : CellRect{{0, 2}, 9, 1}) {
            CAPTURE(cell);
            const Color tree = drawn.color_at(cell, {-0.16, 0.22});
            CHECK(brightness(tree) + 15 < brightness(drawn.color_at(cell, {0.14, 0.24})));
        }
    }
}

TEST_CASE(
    "legibility: danger's outline leaves the ground alone, and no class's icon marks safety") {
    const Scenario scenario = sketch({"S........", "........E", "........."}, 3);
    const Camera camera = camera_over(scenario.board, 48);
    const auto with = [&](OverlaySet overlays) {
        return Drawn{scenario, {.who = sketched_hero, .overlays = overlays}, camera};
    };
    const Drawn bare = with({});
    const Drawn outlined = with({Overlay::danger_outline});
    CHECK(outlined.lists("Enemies in reach"));
    CHECK(outlined.texts_in({6, 1}).empty());
    CHECK(outlined.color_at({6, 1}) == bare.color_at({6, 1}));
    CHECK(outlined.color_at({4, 1}, {-0.46, 0}) == ink::danger.color());

    const auto icons_in = [](const Drawn& drawn) {
        return std::ranges::count_if(drawn.picture.list.shapes(), [](const Shape& shape) {
            const auto* text = std::get_if<Text>(&shape);
            return text && text->style.font == Font::icons;
        });
    };
    const Drawn counted = with({Overlay::danger});
    CHECK(icons_in(counted) == icons_in(bare));
    CHECK(counted.color_at({1, 0}, {0.25, -0.25}) != bare.color_at({1, 0}, {0.25, -0.25}));
}

TEST_CASE("legibility: names in a crowd cover neither each other nor a token, or are counted") {
    const Scenario scenario = sketch({".........", ".........", "...AAE...", "...ASE...",
                                      "...AEE...", ".........", "........."});
    const std::vector<Unit>& units = scenario.occupancy.units;
    for (const double zoom : {4.0, 24.0, 48.0}) {
        CAPTURE(zoom);
        const Camera camera = camera_over(scenario.board, zoom);
        const Drawn drawn{scenario, {.who = sketched_hero, .overlays = {Overlay::names}}, camera};
        const auto labels = labels_in(drawn.picture.list);
        std::set<std::string> names;
        for (const auto& [name, box] : labels) {
            names.insert(name);
            CHECK(std::ranges::count_if(labels, [own = box](const auto& other) {
                      return other.second.overlaps(own);
                  }) == 1);
            for (const Unit& unit : units) {
                const Point centre = camera.to_pixel(cell_centre(Grid::square4, unit.at));
                CHECK_FALSE(box.overlaps(Box{centre, centre}.grown(static_cast<float>(zoom) / 4)));
            }
        }
        if (zoom > 20) {
            CHECK(names.size() == units.size());
        } else {
            CHECK(
                drawn.lists("Names with no room: " + std::to_string(units.size() - names.size())));
        }
    }
}

TEST_CASE("legibility: neither the legend nor a title covers a fitted map, at any size") {
    const Scenario scenario = striped_field(Grid::square4);
    View everything{.who = sketched_hero, .last_turn = {6}};
    for (const OverlayInfo& info : overlay_table()) {
        everything.overlays.set(info.overlay, true);
    }
    const Legend longest = Drawn{scenario, everything, camera_over(scenario.board, 40)}.legend;
    const CellRect tall{{}, 3, 30};
    for (const View& view : {View{}, everything}) {
        for (const Point size :
             {Point{90, 60}, Point{340, 560}, Point{700, 240}, Point{1800, 1000}}) {
            for (const float scale : {1.0F, 2.0F}) {
                CAPTURE(size.x);
                const Look look{.scale = scale};
                Camera camera{.viewport = size};
                reserve_trim(camera, view, look);
                camera.fit(Grid::square4, tall, 4);
                const Box map = camera.to_quad(extent_of(Grid::square4, tall)).bounds();
                DrawList legend;
                DrawList title;
                draw_legend_card(legend, longest, camera, look);
                draw_title(title, std::string(300, 'w'), camera, look);
                for (const std::optional<Box> box : {box_round(legend), box_round(title)}) {
                    CHECK((box || size.x < 100));
                    CHECK((!box || (!box->overlaps(map) && box->max.x <= size.x)));
                }
            }
        }
    }
}

TEST_CASE("legibility: a small canvas has room for the whole legend of any one overlay") {
    const Scenario scenario = striped_field(Grid::square4);
    for (const OverlayInfo& info : overlay_table()) {
        CAPTURE(info.id);
        const View view{.who = sketched_hero, .overlays = {Overlay::range, info.overlay}};
        const Legend legend = Drawn{scenario, view, camera_over(scenario.board, 40)}.legend;
        Camera camera{.viewport = {340, 560}};
        reserve_trim(camera, view, {});
        DrawList list;
        draw_legend_card(list, legend, camera, {});
        const auto labels = labels_in(list);
        CHECK(std::ranges::count(labels, legend.back().label,
                                 &std::pair<std::string, Box>::first) == 1);
    }
}

} // namespace rangelab::test
