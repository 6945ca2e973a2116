#include "editor/storage/recovery.hpp"
#include "editor/storage/settings.hpp"
#include "editor/storage/tracked_file.hpp"

#include "support/places.hpp"
#include "support/printing.hpp"
#include "support/sketch.hpp"

#include <rangelab/os/paths.hpp>

namespace rangelab::test {
namespace {

using editor::DiskChange;
using editor::RecoverySlot;

/// What two looks in a row find.
DiskChange settled_change(editor::TrackedFile& file) {
    const DiskChange first = file.poll();
    return first != DiskChange::none ? first : file.poll();
}

io::Map map_called(const char* name) {
    return {.scenario = sketch({"S.f"}), .name = name};
}

} // namespace

TEST_CASE("settings come back as they were saved") {
    const TempFolder folder;
    editor::Settings settings{.first_run = false,
                              .theme = editor::ThemeChoice::light,
                              .ui_scale = 1.25,
                              .window = {1280, 720, true, -40, 12, true},
                              .panel_widths = {{"left", 231.5}},
                              .collapsed = {{"right", true}},
                              .switches = {{"grid", false}}};
    for (int i = 0; i < 20; ++i) {
        settings.note_recent(folder.path() / os::path_from_utf8("карта" + std::to_string(i % 15)));
    }
    CHECK(settings.recent_files.size() == editor::Settings::most_recent_files);
    CHECK(os::to_utf8(settings.recent_files.front().filename()) == "карта4");
    editor::save_settings(folder.path() / "new", settings);
    CHECK(editor::load_settings(folder.path() / "new") == settings);
}

TEST_CASE("damaged settings fall back value by value") {
    const TempFolder folder;
    CHECK(editor::load_settings(folder.path()) == editor::Settings{});
    folder.write("settings.json", "{\"theme\": ");
    CHECK(editor::load_settings(folder.path()) == editor::Settings{});
    folder.write("settings.json",
                 R"({"theme": "light", "ui_scale": 90, "window_width": "wide", "newer": 1})");
    CHECK(editor::load_settings(folder.path()) ==
          editor::Settings{.theme = editor::ThemeChoice::light,
                           .ui_scale = editor::Settings::largest_scale});
}

TEST_CASE("a save keeps one backup, of the last different contents") {
    const TempFolder folder;
    editor::TrackedFile file{folder.path() / "map.json"};
    CHECK(file.save("one").saved);
    CHECK_FALSE(std::filesystem::exists(os::backup_of(file.path())));
    for (const char* bytes : {"two", "three", "three"}) {
        CHECK(file.save(bytes).saved);
    }
    CHECK(contents_of(file.path()) == "three");
    CHECK(contents_of(folder.path() / "map.json.bak") == "two");
}

TEST_CASE("a save goes through, with a warning, where the backup cannot be written") {
    const TempFolder folder;
    editor::TrackedFile file{folder.write("map.json", "one"), editor::fingerprint_of("one")};
    std::filesystem::create_directory(os::backup_of(file.path()));
    const editor::SaveResult result = file.save("two");
    CHECK(result.saved);
    CHECK(result.warning.find("map.json.bak") != std::string::npos);
    CHECK(contents_of(file.path()) == "two");
}

TEST_CASE("a save stops at someone else's change, even one that kept the size and time") {
    const TempFolder folder;
    editor::TrackedFile file{folder.write("map.json", "ours")};
    CHECK_FALSE(file.save("mine").saved);
    file.accept(file.read());
    const auto time = std::filesystem::last_write_time(file.path());
    folder.write("map.json", "them");
    std::filesystem::last_write_time(file.path(), time);
    CHECK_FALSE(file.save("mine").saved);
    CHECK(contents_of(file.path()) == "them");
    CHECK(file.save("mine", editor::OnConflict::overwrite).saved);
    CHECK(contents_of(os::backup_of(file.path())) == "them");
}

TEST_CASE("each outside change is reported once, and our own saves never") {
    const TempFolder folder;
    editor::TrackedFile file{folder.path() / "map.json"};
    CHECK(settled_change(file) == DiskChange::none);
    file.save("ours");
    CHECK(settled_change(file) == DiskChange::none);
    folder.write("map.json", "theirs");
    CHECK(file.poll() == DiskChange::none);
    CHECK(file.poll() == DiskChange::modified);
    CHECK(settled_change(file) == DiskChange::none);
    std::filesystem::remove(file.path());
    CHECK(settled_change(file) == DiskChange::removed);
    CHECK(settled_change(file) == DiskChange::none);
}

TEST_CASE("copies are offered once their editor is gone, and to one editor at a time") {
    const TempFolder folder;
    const editor::RecoveryLabel label{"Ελλάς", folder.path() / "a.json",
                                      editor::Fingerprint{~std::uint64_t{0}}};
    editor::Executor executor{2};
    editor::RecoveryWriter running{executor, folder.path()};
    running.keep(RecoverySlot{1}, map_called("still open"), {});
    running.flush();
    {
        editor::RecoveryWriter ended{executor, folder.path()};
        ended.keep(RecoverySlot{1}, map_called("early"), {});
        ended.keep(RecoverySlot{1}, map_called("late"), label);
        ended.keep(RecoverySlot{2}, map_called("saved since"), {});
        ended.flush();
        ended.discard(RecoverySlot{2});
        CHECK(editor::find_abandoned_copies(folder.path()).empty());
    }
    auto offered = editor::find_abandoned_copies(folder.path());
    REQUIRE(offered.size() == 1);
    CHECK(offered[0].label == label);
    CHECK(offered[0].load().name == "late");
    CHECK(editor::find_abandoned_copies(folder.path()).empty());

    offered.clear();
    offered = editor::find_abandoned_copies(folder.path());
    REQUIRE(offered.size() == 1);
    offered[0].discard();
    offered.clear();
    CHECK(editor::find_abandoned_copies(folder.path()).empty());
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 2);
}

TEST_CASE("a copy that cannot be written says why, until one can") {
    const TempFolder folder;
    const auto in_the_way = folder.write("recovery", "");
    editor::Executor executor;
    editor::RecoveryWriter writer{executor, in_the_way};
    writer.keep(RecoverySlot{1}, map_called("a"), {});
    writer.flush();
    CHECK(writer.failure().find("cannot create the folder") != std::string::npos);
    std::filesystem::remove(in_the_way);
    writer.keep(RecoverySlot{1}, map_called("a"), {});
    writer.flush();
    CHECK(writer.failure() == "");
}

} // namespace rangelab::test
