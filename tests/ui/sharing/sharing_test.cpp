#include "harness/ground_rows.hpp"

#include "editor/features.hpp"
#include "maps/catalogue.hpp"
#include "support/places.hpp"

#include <rangelab/os/paths.hpp>

#include <random>

namespace rangelab::test {
namespace {

constexpr std::string_view page_start = R"(<p><script id="shared-map" type="text/plain">)";
constexpr std::string_view page_end = "</script><script>run()</script>";

DriverOptions in_a_page() {
    return {.adapt_host = [](editor::Host& host) {
        host.page_address = "https://example.com/rangelab.html";
        host.read_page = [] { return std::string{page_start} + "old" + std::string{page_end}; };
    }};
}

} // namespace

TEST_CASE("a link carries the map and the view") {
    std::string link;
    io::Map map;
    render::Who who;
    render::WorldPoint centre;
    {
        Driver ui{in_a_page()};
        ui.load(maps::shipped_map("tour"));
        ui.features().scene_viewer.open(1);
        ui.key(".");
        ui.click("overlay.danger");
        for (int step = 0; step < 4; ++step) {
            ui.key("Ctrl+=");
        }
        ui.choose({"File", "Share", "Copy a link"});
        std::tie(link, map, who, centre) =
            std::tuple{ui.clipboard(), ui.map(), ui.tab().view.who, ui.tab().camera.centre};
    }
    REQUIRE(link.starts_with("https://example.com/rangelab.html#map="));
    Driver ui;
    ui.features().sharing.open(editor::read_shared_text(link.substr(link.find('#') + 1)));
    ui.settle();
    CHECK(ui.map() == map);
    CHECK(ui.tab().view.who == who);
    CHECK(ui.tab().view.shows(render::Overlay::danger));
    CHECK(ui.features().scene_viewer.position() == 1U);
    CHECK_FALSE(ui.tab().fitted);
    CHECK(std::abs(ui.tab().camera.centre.x - centre.x) < 1);
}

TEST_CASE("sharing says that the map has the units which a team's view leaves out") {
    Scenario scenario = sketch({"S.E"});
    find_by_id(scenario.occupancy.units, UnitId{"enemy1"})->hidden = true;
    Driver ui{in_a_page()};
    ui.load(scenario);
    ui.choose({"File", "Share", "Copy a link"});
    CHECK_FALSE(ui.shows("hidden here"));
    ui.choose({"Show the board", "As blue knows it"});
    ui.choose({"File", "Share", "Copy a link"});
    CHECK(ui.shows("hidden here"));
}

TEST_CASE("a map too large for a link goes in a copy of the page, without its source") {
    std::mt19937 dice{1};
    io::Map map{.scenario = sketch({".~"}), .name = "</script>"};
    std::generate_n(std::back_inserter(map.schema), 20'000,
                    [&] { return static_cast<char>('a' + dice() % 26); });
    Driver ui{in_a_page()};
    ui.load(map);
    ui.editor().edit("Link", [](io::Map& linked) { linked.source = {.path = "level.tmx"}; });
    ui.choose({"File", "Share", "Copy a link"});
    CHECK(ui.shows("the limit is 8000"));
    CHECK(ui.clipboard().empty());
    ui.key("Enter");

    const TempFolder folder;
    ui.choose({"File", "Share", "Editable copy of the page..."});
    const std::string name = os::to_utf8(folder.path() / "copy.html");
    ui.enter("File name", name);
    const std::string page = contents_of(folder.path() / "copy.html");
    REQUIRE((page.starts_with(page_start) && page.ends_with(page_end)));
    const std::string carried =
        page.substr(page_start.size(), page.size() - page_start.size() - page_end.size());
    CHECK(carried.find('<') == std::string::npos);
    CHECK(editor::read_shared_text(carried).map == map);
}

TEST_CASE("a link that is cut short or changed anywhere is refused, or means the same") {
    const editor::SharedMap shared{{.scenario = sketch({".~"})}, {.name = "View"}};
    const std::string text = editor::shared_text(shared);
    REQUIRE(editor::read_shared_text(text) == shared);
    for (std::size_t position = 0; position < text.size(); ++position) {
        CAPTURE(position);
        CHECK_THROWS_AS(editor::read_shared_text(text.substr(0, position)), Error);
        std::string changed = text;
        changed[position] = changed[position] == '7' ? '8' : '7';
        std::optional<editor::SharedMap> read;
        if (editor::failure_of([&] { read = editor::read_shared_text(changed); }).empty()) {
            CHECK(read == shared); // The last letter of base64 has bits to spare.
        }
    }
    CHECK_THROWS_WITH(editor::read_shared_text("map=999999999999.AAAA"),
                      "The shared map is larger than the limit of 256 MiB");
}

TEST_CASE("a paste waits for a clipboard that answers late") {
    std::function<void()> answer;
    Driver ui{{.adapt_host = [&](editor::Host& host) {
        host.fetch_clipboard = [&](std::function<void()> then) { answer = std::move(then); };
    }}};
    ui.key("Ctrl+A");
    ui.key("Ctrl+C");
    const editor::Tool* const before = &ui.editor().tool();
    ui.key("Ctrl+V");
    CHECK(&ui.editor().tool() == before);
    answer();
    CHECK(ui.editor().tool().info().id == "stamp");
}

} // namespace rangelab::test
