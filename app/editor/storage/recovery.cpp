#include "editor/storage/recovery.hpp"

#include <rangelab/base/numbers.hpp>
#include <rangelab/io/json_codec.hpp>
#include <rangelab/io/map_file.hpp>
#include <rangelab/io/map_tables.hpp>
#include <rangelab/os/paths.hpp>

#include <algorithm>
#include <random>

namespace rangelab::io {

constexpr auto names_of(std::type_identity<EntryKind> /*type*/) {
    return std::to_array<std::string_view>({"terrain", "edge_type", "profile", "variant", "rule"});
}

template <>
constexpr auto json_fields<EntryName> =
    std::tuple{required_field("kind", &EntryName::kind), required_field("id", &EntryName::id)};

template <>
constexpr auto json_fields<Succession> =
    std::tuple{required_field("entry", &Succession::entry), field("heir", &Succession::heir),
               field("deleted", &Succession::deleted)};

} // namespace rangelab::io

namespace rangelab::editor {
namespace {

namespace fs = std::filesystem;

fs::path with_extension(fs::path file, std::string_view extension) {
    return file.replace_extension(extension);
}

fs::path lock_beside(const fs::path& folder) {
    return with_extension(folder, ".lock");
}

fs::path label_beside(const fs::path& copy) {
    return with_extension(copy, ".label");
}

/// Nothing if the folder cannot be read.
std::vector<fs::path> entries_in(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        entries.push_back(entry->path());
    }
    return entries;
}

std::vector<fs::path> copies_in(const fs::path& folder) {
    std::vector<fs::path> copies = entries_in(folder);
    std::erase_if(copies, [](const fs::path& file) { return file.extension() != ".json"; });
    return copies;
}

void remove_recovery_copy(const fs::path& copy) {
    std::error_code ignored;
    fs::remove(copy, ignored);
    fs::remove(label_beside(copy), ignored);
}

void remove_editor_folder(const fs::path& folder) {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    fs::remove(lock_beside(folder), ignored);
}

io::Json rulebook_label_json(const RulebookLabel& label) {
    return io::JsonObject{}
        .add("path", label.link.path)
        .add("own", std::vector(label.link.own.begin(), label.link.own.end()))
        .add("successions", label.link.successions)
        .add("edited", io::write_rulebook(label.link.book))
        .add("saved", io::write_rulebook(label.saved))
        .lines();
}

RulebookLabel read_rulebook_label(const io::JsonValue& object) {
    const auto book = [&](std::string_view key) {
        return io::read_rulebook(object.at(key).string(), key);
    };
    const auto own = object.at("own").as<std::vector<io::EntryName>>();
    RulebookLabel label;
    label.link.path = object.at("path").string();
    label.link.book = book("edited");
    label.link.own.insert(own.begin(), own.end());
    label.link.successions = object.at("successions").as<std::vector<io::Succession>>();
    label.saved = book("saved");
    return label;
}

std::string label_text(const RecoveryLabel& label) {
    io::JsonObject object;
    object.add("title", label.title).add("file", os::to_utf8(label.file));
    if (label.based_on) {
        object.add("based_on", std::to_string(static_cast<std::uint64_t>(*label.based_on)));
    }
    if (label.rulebook) {
        object.add("rulebook", rulebook_label_json(*label.rulebook));
    }
    return object.add_unless("typing", label.typing, {}).lines().text + '\n';
}

/// A copy is worth offering even if its label is lost.
RecoveryLabel label_of_copy(const fs::path& copy) {
    try {
        const std::string text = os::read_file(label_beside(copy), io::largest_file);
        const io::JsonDocument document{text, os::to_utf8(copy)};
        RecoveryLabel label{document.root().at("title").as<std::string>(),
                            os::path_from_utf8(document.root().at("file").string())};
        if (const auto based_on = document.root().find("based_on")) {
            label.based_on =
                Fingerprint{base::parse_whole<std::uint64_t>(based_on->string()).value_or(0)};
        }
        io::read_member(document.root(), "typing", label.typing);
        if (const auto rulebook = document.root().find("rulebook")) {
            label.rulebook = read_rulebook_label(*rulebook);
        }
        return label;
    } catch (const Error&) {
        return {"Recovered map"};
    }
}

/// Null while the folder's editor runs, or another is offering its copies.
std::shared_ptr<const os::FileLock> claim_if_abandoned(const fs::path& folder) {
    try {
        auto lock = os::FileLock::try_acquire(lock_beside(folder));
        return lock ? std::make_shared<const os::FileLock>(std::move(*lock)) : nullptr;
    } catch (const Error&) {
        return nullptr;
    }
}

constexpr std::string_view editor_folder_prefix = "editor-";

bool is_editor_folder(const fs::path& entry) {
    return !entry.has_extension() &&
           os::to_utf8(entry.filename()).starts_with(editor_folder_prefix);
}

} // namespace

/// One editor's own folder, and what is in it.
class RecoveryWriter::Folder {
public:
    explicit Folder(fs::path recovery_folder) : recovery_folder_{std::move(recovery_folder)} {}

    /// Makes it hold just these. Returns why one could not be written, or nothing.
    std::string hold(const Copies& wanted);
    /// Lets go of the lock, and removes the folder if it holds no copy.
    void give_up();

private:
    fs::path file_for(RecoverySlot slot) const {
        return own_folder_ / (std::to_string(static_cast<std::uint64_t>(slot)) + ".json");
    }
    void claim();

    fs::path recovery_folder_;
    fs::path own_folder_;
    std::optional<os::FileLock> lock_;
    Copies written_; ///< Null where the writing failed.
};

RecoveryWriter::RecoveryWriter(Executor& executor, fs::path recovery_folder)
    : folder_{std::make_shared<Folder>(std::move(recovery_folder))}, job_{executor, quick::never} {}

RecoveryWriter::~RecoveryWriter() {
    flush();
    folder_->give_up();
}

void RecoveryWriter::keep(RecoverySlot slot, io::Map map, RecoveryLabel label) {
    wanted_[slot] = std::make_shared<const Copy>(Copy{std::move(map), std::move(label)});
    write();
}

void RecoveryWriter::discard(RecoverySlot slot) {
    if (wanted_.erase(slot) > 0) {
        write();
    }
}

const std::string& RecoveryWriter::failure() {
    failure_ = job_.take().value_or(failure_);
    return failure_;
}

void RecoveryWriter::write() {
    job_.start(wanted_, [folder = folder_](const Copies& wanted, const base::Progress& /*unused*/) {
        return folder->hold(wanted);
    });
}

std::string RecoveryWriter::Folder::hold(const Copies& wanted) {
    for (const auto& [slot, copy] : Copies{written_}) {
        if (!wanted.contains(slot)) {
            remove_recovery_copy(file_for(slot));
            written_.erase(slot);
        }
    }
    std::string failure;
    for (const auto& [slot, copy] : wanted) {
        try {
            claim();
            if (std::exchange(written_[slot], nullptr) != copy) {
                // The map goes first: under an older label it can only raise a needless conflict,
                // where an older map under a newer label could hide a real one.
                os::write_file_atomically(file_for(slot), io::write_map(io::whole(copy->map)));
                os::write_file_atomically(label_beside(file_for(slot)), label_text(copy->label));
            }
            written_[slot] = copy;
        } catch (const std::exception& error) {
            failure = error.what();
        }
    }
    return failure;
}

void RecoveryWriter::Folder::give_up() {
    const bool was_claimed = std::exchange(lock_, std::nullopt).has_value();
    if (was_claimed && copies_in(own_folder_).empty()) {
        remove_editor_folder(own_folder_);
    }
}

void RecoveryWriter::Folder::claim() {
    if (recovery_folder_.empty()) {
        throw Error{"there is no config folder to keep it in"};
    }
    os::create_folders(recovery_folder_);
    // The lock comes before the folder, so no other editor ever sees the folder unlocked.
    std::random_device random;
    while (!lock_) {
        own_folder_ = recovery_folder_ / (std::string{editor_folder_prefix} +
                                          std::to_string(random()) + std::to_string(random()));
        lock_ = os::FileLock::try_acquire(lock_beside(own_folder_));
    }
    os::create_folders(own_folder_);
    std::error_code ignored;
    fs::permissions(own_folder_, fs::perms::owner_all, ignored);
}

io::Map AbandonedCopy::load() const {
    return io::read_map(os::read_file(copy, io::largest_file), os::to_utf8(copy)).map;
}

void AbandonedCopy::discard() const {
    remove_recovery_copy(copy);
}

std::vector<AbandonedCopy> find_abandoned_copies(const fs::path& recovery_folder) {
    std::vector<AbandonedCopy> found;
    for (const fs::path& folder : entries_in(recovery_folder)) {
        auto claim = is_editor_folder(folder) ? claim_if_abandoned(folder) : nullptr;
        if (!claim) {
            continue;
        }
        const std::vector<fs::path> copies = copies_in(folder);
        for (const fs::path& copy : copies) {
            const os::FileStamp stamp = os::stamp_of(copy).value_or(os::FileStamp{});
            found.push_back({copy, label_of_copy(copy), stamp.modified, claim});
        }
        if (copies.empty()) {
            claim.reset();
            remove_editor_folder(folder);
        }
    }
    std::ranges::sort(found, std::greater{}, &AbandonedCopy::written);
    return found;
}

} // namespace rangelab::editor
