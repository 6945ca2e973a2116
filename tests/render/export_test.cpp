#include "looking.hpp"
#include "render/export/page.hpp"
#include "support/random_scenario.hpp"
#include "support/sketch.hpp"

#include <pugixml.hpp>
#include <stb_image.h>

#include <cstring>

namespace rangelab::test {

using namespace render;

namespace {

ExportRequest marsh_request(Grid grid = Grid::square4) {
    return {.map = {.scenario = sketch({"S.~..", "..~.E", "....."}, 4, grid), .name = "Marsh"},
            .view = {.who = sketched_hero},
            .cell = 24};
}

/// The one frame of a PNG or all those of a GIF, by a decoder that the writers do not use.
std::vector<Bitmap> decoded_frames(const std::string& file) {
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const auto size = static_cast<int>(file.size());
    PixelSize pixels;
    int count = 1;
    int channels = 0;
    stbi_uc* const data =
        file.starts_with("GIF")
            ? stbi_load_gif_from_memory(bytes, size, nullptr, &pixels.width, &pixels.height, &count,
                                        &channels, 3)
            : stbi_load_from_memory(bytes, size, &pixels.width, &pixels.height, &channels, 3);
    REQUIRE(data != nullptr);
    const std::size_t area = CellRect{{}, pixels.width, pixels.height}.area();
    std::vector<Bitmap> frames(static_cast<std::size_t>(count), {pixels, std::vector<Color>(area)});
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        std::memcpy(frames[frame].pixels.data(), data + 3 * area * frame, 3 * area);
    }
    stbi_image_free(data);
    return frames;
}

std::vector<std::string> words_of_svg(const std::string& svg) {
    pugi::xml_document document;
    REQUIRE(document.load_string(svg.c_str()));
    std::vector<std::string> words;
    for (const pugi::xml_node text : document.child("svg").children("text")) {
        words.emplace_back(text.text().get());
    }
    return words;
}

} // namespace

TEST_CASE("export: a PNG holds the canvas's own drawing, at the chosen cell size and frame") {
    ExportRequest request = marsh_request();
    request.theme = Theme::dark;
    request.view.legend = false;
    const Bitmap whole = decoded_frames(export_file(request, ExportFormat::png).run()).at(0);
    REQUIRE(whole.size == PixelSize{5 * 24, 3 * 24});
    const Drawn canvas{request.map.scenario, request.view, {{2.5, 1.5}, 24, {5 * 24, 3 * 24}}};
    CHECK(whole.pixels == rasterise(canvas.picture).run().pixels);

    request.frame = CellRect{{2, 1}, 9, 9};
    const Bitmap part = decoded_frames(export_file(request, ExportFormat::png).run()).at(0);
    CHECK(part.size == PixelSize{3 * 24, 2 * 24});
    CHECK(part.at(12, 6) == whole.at(2 * 24 + 12, 24 + 6));
}

TEST_CASE("export: an SVG has a legend, and shows the designer's words as typed") {
    const std::string odd = "<b>&\"' </script> %s ## {}";
    ExportRequest request = marsh_request(Grid::hex_odd_r);
    request.map.scenario.occupancy.units[1].team = TeamId{odd + "t"};
    request.scene = {.name = odd + "n", .caption = odd + "c\x01\xff", .notes = {{{1, 1}, "<&>"}}};
    const std::vector<std::string> words =
        words_of_svg(export_file(request, ExportFormat::svg).run());
    for (const std::string& expected :
         {odd + "n", odd + "c\uFFFD\uFFFD", odd + "t", std::string{"<&>"}, std::string{"Can stop"},
          std::string{"swamp · 3"}}) {
        CAPTURE(expected);
        CHECK(std::ranges::count(words, expected) == 1);
    }
}

TEST_CASE("export: a baseline shows what was gained and lost") {
    ExportRequest request{.map = {.scenario = sketch({"S...."}, 3)},
                          .view = {.who = sketched_hero},
                          .baseline = sketch({"S.#.."}, 3)};
    CHECK(std::ranges::count(words_of_svg(export_file(request, ExportFormat::svg).run()),
                             "2 gained") == 1);
}

TEST_CASE("export: a GIF has a frame for each step of the search, or each value of a sweep") {
    ExportRequest request = marsh_request();
    request.view.legend = false;
    const std::size_t reached =
        read_all(Snapshot{request.map.scenario}, request.view).range->field.size();
    const std::vector<Bitmap> search =
        decoded_frames(export_file(request, ExportFormat::gif).run());
    CHECK(search.size() == reached + 2); // Also the start, and the result.
    const Bitmap still = decoded_frames(export_file(request, ExportFormat::png).run()).at(0);
    CHECK(search.back().at(24 + 12, 24 + 12) == still.at(24 + 12, 24 + 12));
    CHECK(search.front().at(24 + 12, 24 + 12) != still.at(24 + 12, 24 + 12));

    request.view.legend = true;
    request.sweep = {TerrainId{"swamp"}, Cost::points(1), Cost::points(5)};
    CHECK(decoded_frames(export_file(request, ExportFormat::gif).run()).size() == 17);
    request.sweep->from = {};
    CHECK_THROWS_WITH_AS(export_file(request, ExportFormat::gif).run(),
                         doctest::Contains{"above 0"}, Error);
}

TEST_CASE("export: progress rises, and cancelling stops each format") {
    for (const ExportFormat format :
         {ExportFormat::png, ExportFormat::svg, ExportFormat::gif, ExportFormat::html}) {
        std::vector<double> reports;
        export_file(marsh_request(), format).run({.report = [&](double share) {
            reports.push_back(share);
        }});
        CHECK((std::ranges::is_sorted(reports) && reports.at(0) >= 0 && reports.back() <= 1));
        std::stop_source stop;
        stop.request_stop();
        CHECK_THROWS_AS(export_file(marsh_request(), format).run({stop.get_token()}), Cancelled);
    }
}

TEST_CASE("export: what is too large is refused with advice") {
    ExportRequest request = marsh_request();
    Tiles& tiles = request.map.scenario.board.tiles;
    tiles = Tiles{{{}, 4096, 4096}, tiles.terrain({})};
    CHECK_THROWS_WITH_AS(export_file(request, ExportFormat::png).run(),
                         doctest::Contains{"choose smaller cells"}, Error);
    CHECK_THROWS_WITH_AS(export_file(request, ExportFormat::html).run(),
                         doctest::Contains{"export a PNG"}, Error);

    tiles = Tiles{{{}, 128, 128}, tiles.terrain({})};
    request.view.who = {};
    std::vector<Unit>& units = request.map.scenario.occupancy.units;
    while (units.size() * tiles.bounds().area() <= page_cell_limit) {
        units.push_back(units.front());
        units.back().id = UnitId{std::to_string(units.size())};
    }
    CHECK_THROWS_WITH_AS(export_file(request, ExportFormat::html).run(),
                         doctest::Contains{"choose one unit"}, Error);
}

TEST_CASE("export: the page of a 32×32 map with 20 units is under 300 kB") {
    // The hardest case: noisy ground, a profile for each unit, and moves that cover the map.
    Dice dice{5};
    Scenario scenario = sketch({"S.f~#w"}, 5, Grid::square8);
    scenario.rules.diagonal = Diagonal::alternate();
    scenario.board.tiles = Tiles{{{}, 32, 32}, terrain_index(0)};
    for (const Cell cell : scenario.board.bounds()) {
        scenario.board.tiles.set_terrain(cell, terrain_index(dice.below(dice.percent(80) ? 3 : 5)));
    }
    scenario.occupancy.units.clear();
    for (int count = 0; count < 20; ++count) {
        const std::string name = std::to_string(count);
        scenario.profiles.push_back(
            {.id = ProfileId{name},
             .move = Cost::points(dice.between(5, 20)),
             .costs = {{TerrainId{"forest"},
                        Cost::from_ticks(std::int64_t{100} * dice.between(50, 400))}}});
        scenario.occupancy.units.push_back({UnitId{name}, dice.cell_in(scenario.board.bounds()),
                                            TeamId{count % 2 == 0 ? "blue" : "red"},
                                            ProfileId{name}});
    }
    CHECK(export_file({.map = {.scenario = scenario}}, ExportFormat::html).run().size() < 300'000);
}

} // namespace rangelab::test
