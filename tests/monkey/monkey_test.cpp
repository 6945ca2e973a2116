#include "monkey.hpp"

#include "editor/session/blank_map.hpp"
#include "maps/catalogue.hpp"
#include "support/printing.hpp"

#include <rangelab/io/map_file.hpp>

#include <cstdlib>
#include <map>

namespace rangelab::test {
namespace {

std::uint64_t number_from_environment(const char* name, std::uint64_t otherwise) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoull(text) : otherwise;
}

/// Remembers each tab's first map, and checks that undo leads back to it before the tab closes.
class UndoWitness final : public editor::Feature {
public:
    using Feature::Feature;

    void update() override {
        for (const auto& tab : editor().tabs()) {
            if (!first_maps_.contains(tab->id())) {
                editor::Document& document = tab->authored();
                const std::size_t position = document.history().position();
                document.travel(0);
                first_maps_.emplace(tab->id(), document.map());
                document.travel(position);
            }
        }
    }

    void closing(editor::Tab& tab) override {
        update();
        editor::Document& document = tab.authored();
        document.commit();
        const io::Map last = document.map();
        const std::size_t position = document.history().position();
        CHECK_NOTHROW(
            io::read_map(io::write_map(last), "the monkey's map", {.rulebook = last.rulebook}));
        for (; document.can_undo(); ++steps_undone) {
            document.undo();
        }
        CHECK(document.map() == first_maps_.at(tab.id()));
        document.travel(position);
        CHECK(document.map() == last);
    }

    std::size_t tabs_seen() const { return first_maps_.size(); }

    std::size_t steps_undone = 0;

private:
    std::map<editor::TabId, io::Map> first_maps_;
};

/// Puts the process in a folder, which is then also where the file picker starts.
class WorkingFolder {
public:
    explicit WorkingFolder(const std::filesystem::path& folder) {
        std::filesystem::current_path(folder);
    }
    WorkingFolder(const WorkingFolder&) = delete;
    WorkingFolder& operator=(const WorkingFolder&) = delete;
    ~WorkingFolder() {
        std::error_code ignored;
        std::filesystem::current_path(before_, ignored);
    }

private:
    std::filesystem::path before_ = std::filesystem::current_path();
};

} // namespace

TEST_CASE("random input never crashes the editor, and undo then restores every first map") {
    const std::uint64_t inputs = number_from_environment("RANGELAB_MONKEY_INPUTS", 1500);
    const std::uint64_t seed = number_from_environment("RANGELAB_MONKEY_SEED", 1);
    const TempFolder folder;
    const WorkingFolder working_folder{folder.path()};
    folder.write("two.json", maps::find_shipped("wesnoth")->text);

    Driver ui{{.size = {1280, 720}, .config_folder = folder.path() / "config"}};
    UndoWitness witness{ui.editor()};
    const editor::TabId first_tab = ui.tab().id();
    const std::string first_bytes = io::write_map(ui.map());
    ui.tab().disposable = false;

    Monkey monkey{ui, folder, seed};
    for (std::uint64_t input = 0; input < inputs; ++input) {
        INFO("input ", input, " of seed ", seed);
        monkey.act();
        if (input % 400 == 399) {
            // A large scale or a hidden panel would otherwise keep most widgets out of reach for
            // good.
            ui.editor().settings() = {.first_run = false};
        }
    }

    for (const auto& tab : ui.editor().tabs()) {
        witness.closing(*tab);
    }
    if (editor::Tab* first = ui.editor().find_tab(first_tab)) {
        first->authored().commit();
        first->authored().travel(0);
        CHECK(io::write_map(first->authored().map()) == first_bytes);
    }
    MESSAGE(inputs, " inputs; ", witness.steps_undone, " steps undone in ", witness.tabs_seen(),
            " tabs");
    CHECK(witness.steps_undone > inputs / 100);
}

} // namespace rangelab::test
