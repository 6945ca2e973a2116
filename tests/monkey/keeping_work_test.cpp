#include "../importers/importing.hpp"
#include "editor/files/file_commands.hpp"
#include "harness/driver.hpp"
#include "support/random_scenario.hpp"

#include <rangelab/io/map_file.hpp>

namespace rangelab::test {
namespace {

/// Types, paints, saves, closes, crashes and imports again at random, and remembers what the screen
/// last showed for each thing that it changed.
class WorkingDay {
public:
    explicit WorkingDay(std::uint64_t seed) : dice_{seed} {
        write_source();
        start();
        open_file(ui_->editor(), source_);
        ui_->settle();
        ui_->click("Import");
        ui_->editor().edit("Add a scene",
                           [](io::Map& map) { map.scenes.push_back({.name = "One"}); });
        ui_->key("Ctrl+S");
        ui_->enter("File name", file_.string());
    }

    void act() {
        dice_.percent(50) ? type_caption() : type_cost();
        if (dice_.percent(30)) {
            ui_->key("Enter");
        }
        switch (dice_.between(0, 4)) {
        case 0:
            ui_->key("Ctrl+S");
            check_holds_it_all(importers::open_map(file_).map);
            break;
        case 1:
            close_and_reopen();
            break;
        case 2:
            crash_and_recover();
            break;
        case 3:
            import_again();
            break;
        default:
            paint();
        }
        check_holds_it_all(ui_->map());
    }

private:
    void start() {
        ui_.reset();
        ui_.emplace(DriverOptions{.config_folder = folder_.path() / "config"});
    }

    /// Its last cell changes from one import to the next; its first is left for painting here.
    void write_source() {
        is_forest_there_ = !is_forest_there_;
        const std::string tiles = tiled_tile(2, {{"terrain", "forest"}, {"moveCost", "2"}});
        folder_.write(
            "level.tmx",
            tiled_row(4, tiles, tiled_layer("Ground", is_forest_there_ ? "1,1,2,2" : "1,1,2,1")));
    }

    void type(const std::string& text) {
        ui_->key("Ctrl+A");
        ui_->type(std::u32string{text.begin(), text.end()});
        last_typed_ = text;
    }
    void type_caption() {
        ui_->choose({"page Scenes", "1.  One", "Scene caption"});
        type(caption_ = "take " + std::to_string(dice_.between(0, 1'000'000)));
    }
    void type_cost() {
        ui_->choose({"page Costs", "cost of forest"});
        type(to_string(forest_cost_ = forest_cost_ + Cost::parse("0.25")));
    }

    void paint() {
        ui_->click("page Rules");
        ui_->tab().palette.terrain = TerrainId{"forest"};
        ui_->editor().use_tool("brush");
        ui_->click(Cell{dice_.between(0, 1), 0});
    }

    void import_again() {
        write_source();
        ui_->key("Ctrl+Shift+R");
        ui_->wait(editor::Seconds{2});
    }

    void close_and_reopen() {
        ui_->send(ui::CloseRequested{});
        ui_->settle();
        REQUIRE_FALSE(ui_->editor().finished);
        ui_->click("Save");
        REQUIRE(ui_->editor().finished);
        const std::string shown = io::write_map(ui_->map());
        start();
        open_file(ui_->editor(), file_);
        ui_->wait(editor::Seconds{2});
        CHECK(io::write_map(ui_->map()) == shown);
    }

    void crash_and_recover() {
        ui_->wait(editor::Seconds{2});
        const std::string shown = io::write_map(ui_->map());
        const auto typing = ui_->tab().typing;
        start();
        ui_->click("Recover");
        CHECK(io::write_map(ui_->map()) == shown);
        for (const auto& [field, text] : typing) {
            ui_->click("Copy it");
            CHECK(ui_->clipboard() == last_typed_);
            field == "Scene caption" ? ui_->choose({"page Scenes", "1.  One"})
                                     : ui_->click("page Costs");
            ui_->enter(field, ui_->clipboard());
        }
    }

    void check_holds_it_all(const io::Map& map) const {
        const Board& board = map.scenario.board;
        CHECK(map.scenes.at(0).caption == caption_);
        CHECK(find_by_id(board.terrains, TerrainId{"forest"})->cost == forest_cost_);
        CHECK((board.terrain_at({3, 0})->id == TerrainId{"forest"}) == is_forest_there_);
    }

    Dice dice_;
    TempFolder folder_;
    std::filesystem::path source_ = folder_.path() / "level.tmx";
    std::filesystem::path file_ = folder_.path() / "saved.json";
    std::optional<Driver> ui_;
    std::string last_typed_;
    std::string caption_;
    Cost forest_cost_ = Cost::points(2);
    bool is_forest_there_ = false;
};

} // namespace

TEST_CASE("through random typing, saving, closing and importing, nothing on screen is lost") {
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        WorkingDay day{seed};
        for (int step = 0; step < 15; ++step) {
            INFO("step ", step, " of seed ", seed);
            day.act();
        }
    }
}

} // namespace rangelab::test
