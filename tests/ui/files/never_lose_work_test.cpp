#include "harness/ground_rows.hpp"

#include "editor/files/file_commands.hpp"
#include "editor/files/recovery_keeper.hpp"
#include "support/places.hpp"

#include <rangelab/io/map_file.hpp>
#include <rangelab/os/paths.hpp>

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace rangelab::test {
namespace {

/// A saved map, and a config folder beside it.
struct Desk {
    TempFolder folder;
    std::filesystem::path file = write("....");
    DriverOptions options{.config_folder = folder.path() / "config"};

    std::filesystem::path write(const std::string& row) const {
        return folder.write(os::path_from_utf8("карта é.json"), io::write_map({sketch({row})}));
    }
    std::string on_disk() const {
        return ground_rows(io::read_map(contents_of(file), "saved").map.scenario);
    }
    void open_in(Driver& ui) const {
        open_file(ui.editor(), file);
        ui.wait(editor::Seconds{2});
    }
    void open_and_paint(Driver& ui) const {
        open_in(ui);
        ui.key("2");
        ui.click(Cell{0, 0});
    }
    std::size_t copies() const {
        return editor::find_abandoned_copies(options.config_folder / "recovery").size();
    }
};

constexpr editor::Seconds a_while{2};

bool warned_of(Driver& ui, std::string_view words) {
    return std::ranges::any_of(ui.editor().notices(), [&](const editor::Notice& notice) {
        return notice.is_problem && notice.text.find(words) != std::string::npos;
    });
}

} // namespace

TEST_CASE("a clean map follows its file, and the reload can be undone") {
    const Desk desk;
    Driver ui;
    desk.open_in(ui);
    desk.write("~~~~~");
    ui.wait(a_while);
    CHECK(ground_rows(ui.scenario()) == "~~~~~");
    CHECK_FALSE(ui.tab().document().is_modified());
    ui.key("Ctrl+Z");
    CHECK(ground_rows(ui.scenario()) == "....");
    CHECK(ui.tab().document().is_modified());
}

TEST_CASE("a host that ends without asking keeps the last edit, and takes it up again") {
    Desk desk;
    desk.options.adapt_host = [](editor::Host& host) { host.resumes_unasked = true; };
    {
        Driver ui{desk.options};
        desk.open_and_paint(ui);
        ui.click(Cell{1, 0}); // Too soon after the first to have been copied.
        CHECK(ui.features().recovery.keep_now());
    }
    Driver ui{desk.options};
    CHECK(ui.editor().question() == nullptr);
    ui.features().recovery.resume();
    const std::string rows = ground_rows(ui.scenario());
    CHECK(rows == std::string(2, rows.front()) + "..");
    CHECK(rows != desk.on_disk());
    CHECK(ui.tab().file->path() == desk.file);
    CHECK(desk.copies() == 0);
}

TEST_CASE("an edited map asks before it follows its file, and a save asks before it overwrites") {
    const Desk desk;
    Driver ui;
    desk.open_and_paint(ui);
    desk.write("~~~~~");
    ui.wait(a_while);
    SUBCASE("reload") {
        ui.click("Reload");
        CHECK(ground_rows(ui.scenario()) == "~~~~~");
        ui.key("Ctrl+Z");
        CHECK(ground_rows(ui.scenario()) == "f...");
    }
    SUBCASE("keep") {
        ui.click("Keep my version");
        ui.wait(a_while);
        CHECK(ui.editor().question() == nullptr);
        ui.key("Ctrl+S");
        CHECK(desk.on_disk() == "~~~~~");
        ui.click("Overwrite");
        CHECK(desk.on_disk() == "f...");
        CHECK(contents_of(os::backup_of(desk.file)).find("~~~~~") != std::string::npos);
    }
}

TEST_CASE("a file that goes bad or missing leaves the map open and unsaved until it is back") {
    const Desk desk;
    Driver ui;
    desk.open_in(ui);
    SUBCASE("bad") {
        desk.folder.write(desk.file.filename(), "{\"format\": ");
    }
    SUBCASE("missing") {
        std::filesystem::remove(desk.file);
    }
    ui.wait(a_while);
    CHECK(warned_of(ui, "карта é.json"));
    CHECK(ground_rows(ui.scenario()) == "....");
    CHECK(ui.tab().document().is_modified());
    desk.write("ff");
    ui.wait(a_while);
    CHECK(ground_rows(ui.scenario()) == "ff");
    CHECK_FALSE(ui.tab().document().is_modified());
}

TEST_CASE("no copy outlasts a save, an undo to the saved map, or a choice not to save") {
    const Desk desk;
    {
        Driver ui{desk.options};
        desk.open_and_paint(ui);
        ui.wait(a_while);
        SUBCASE("save") {
            ui.key("Ctrl+S");
        }
        SUBCASE("undo") {
            ui.key("Ctrl+Z");
        }
        SUBCASE("quit") {
            ui.key("Ctrl+Q");
            ui.click("Don't save");
        }
        ui.wait(a_while);
    }
    CHECK(desk.copies() == 0);
}

TEST_CASE("an offer of recovery can be put off, taken or turned down") {
    const Desk desk;
    {
        Driver ended{desk.options};
        desk.open_and_paint(ended);
    }
    Driver{desk.options}.key("Esc");
    REQUIRE(desk.copies() == 1);
    SUBCASE("turned down") {
        Driver{desk.options}.click("Discard");
        CHECK(desk.copies() == 0);
    }
    SUBCASE("taken while the file is open") {
        Driver ui{desk.options};
        desk.open_in(ui);
        ui.click("Recover");
        CHECK(ui.editor().tabs().size() == 1);
        ui.key("Ctrl+S");
        CHECK(desk.on_disk() == "f...");
    }
    SUBCASE("taken after someone else changed the file") {
        desk.write("~~");
        Driver ui{desk.options};
        ui.click("Recover");
        ui.wait(a_while);
        ui.click("Keep my version");
        ui.key("Ctrl+S");
        CHECK(ui.shows("Changed on disk"));
        CHECK(desk.on_disk() == "~~");
    }
}

// The folder is frozen: release 1 left it when it was killed. FOLDER stands for where it lay.
TEST_CASE("the settings and the recovery copy of release 1 come back") {
    const TempFolder folder;
    const std::filesystem::path frozen = in_source("tests/ui/files/release-1");
    constexpr std::string_view placeholder = "FOLDER";
    for (const auto& entry : std::filesystem::recursive_directory_iterator{frozen}) {
        if (entry.is_regular_file()) {
            std::string text = contents_of(entry.path());
            if (const std::size_t at = text.find(placeholder); at != std::string::npos) {
                text.replace(at, placeholder.size(), folder.path().generic_string());
            }
            folder.write(entry.path().lexically_relative(frozen), text);
        }
    }
    Driver ui{{.config_folder = folder.path()}};
    CHECK(ui.editor().settings().theme == editor::ThemeChoice::light);
    CHECK(ui.editor().settings().recent_files.at(0).filename() == "holes.json");
    ui.click("Recover");
    CHECK_FALSE(ui.tab().view.grid_lines);
    ui.wait(a_while);
    ui.key("Ctrl+S");
    CHECK(contents_of(folder.path() / "holes.json") ==
          contents_of(frozen / "recovery/editor-35087527172932943148/2.json"));
}

TEST_CASE("the user is told if no recovery copy can be kept") {
    const Desk desk;
    desk.folder.write("config/recovery", "a file in the way");
    Driver ui{desk.options};
    desk.open_and_paint(ui);
    ui.features().recovery.flush();
    ui.wait(a_while);
    CHECK(warned_of(ui, "No recovery copy"));
}

#ifndef _WIN32

TEST_CASE("a save that runs out of room gives a message and keeps the file and the edits") {
    const Desk desk;
    Driver ui;
    desk.open_and_paint(ui);
    rlimit usual{};
    ::getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit cramped{20, usual.rlim_max};
    const auto usual_handler = std::signal(SIGXFSZ, SIG_IGN);
    ::setrlimit(RLIMIT_FSIZE, &cramped);
    ui.key("Ctrl+S");
    ::setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, usual_handler);

    CHECK(ui.shows("карта é.json: cannot write"));
    CHECK(desk.on_disk() == "....");
    ui.click("OK");
    CHECK(ui.tab().document().is_modified());
    ui.key("Ctrl+S");
    CHECK(desk.on_disk() == "f...");
}

TEST_CASE("edits survive SIGKILL in the middle of a stroke, in every tab") {
    const Desk desk;
    const pid_t victim = ::fork();
    REQUIRE(victim >= 0);
    if (victim == 0) {
        Driver ui{desk.options};
        desk.open_and_paint(ui);
        ui.load(plain_field(3, 1));
        ui.key("4");
        ui.hover(Cell{0, 0});
        ui.press();
        ui.hover(Cell{1, 0});
        ui.wait(a_while);
        ui.features().recovery.flush();
        std::raise(SIGKILL);
    }
    int status = 0;
    ::waitpid(victim, &status, 0);
    REQUIRE((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));

    Driver ui{desk.options};
    ui.click("Recover");
    ui.click("tab Untitled");
    CHECK(ground_rows(ui.scenario()) == "##.");
    ui.click("tab карта é.json");
    CHECK(ground_rows(ui.scenario()) == "f...");
    CHECK(desk.on_disk() == "....");
    ui.key("Ctrl+S");
    CHECK(desk.on_disk() == "f...");
}

#endif

} // namespace rangelab::test
