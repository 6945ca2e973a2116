#pragma once

#include "editor/importing/import_planner.hpp"

#include <rangelab/os/file_lock.hpp>

namespace rangelab::editor {

/// Keeps a list of the tabs' files in the config folder, and opens them again at the next start.
/// The list belongs to one running editor at a time, which holds a lock beside it.
class OpenTabs final : public Feature {
public:
    OpenTabs(Editor& editor, ImportPlanner& importer) : Feature{editor}, importer_{importer} {}

    /// Opens the listed files, and says which could not be. The host calls it once, at the start;
    /// nothing is written before that. False if there is no list or another editor has it.
    bool restore();

    void update() override;
    void closing(Tab& /*tab*/) override { update(); }

private:
    struct List {
        std::vector<std::string> files{};
        std::string active{};

        friend bool operator==(const List&, const List&) = default;
    };

    std::filesystem::path list_file() const;
    /// False while another editor has the lock. Throws `Error`.
    bool claim();
    List current() const;
    void reopen(const List& list);

    ImportPlanner& importer_;
    std::optional<os::FileLock> lock_;
    std::optional<List> known_; ///< The tabs at the last look; none until `restore`.
    bool complained_ = false;
};

} // namespace rangelab::editor
