#pragma once

#include "editor/storage/settings.hpp"

#include <span>
#include <string_view>

namespace rangelab::editor {

/// The pages for one kind of work. Pages go by their titles, and one may serve several workspaces.
struct Workspace {
    std::string_view title;
    std::string_view help;
    std::span<const std::string_view> pages;      ///< On the strip.
    std::span<const std::string_view> more_pages; ///< In the menu at its end.
    std::string_view usual_dock{};                ///< Open until the user folds it.

    bool has_page(std::string_view page) const;
};

/// Tune, Debug and Show.
std::span<const Workspace> workspace_table();

/// Docks stay under whichever page shows.
inline constexpr std::string_view checks_dock = "Checks";
inline constexpr std::string_view cell_dock = "Cell";

/// What the panel on the right holds: a workspace, one of its pages, and the docks.
class SidePanel {
public:
    /// The settings must outlive it.
    explicit SidePanel(Settings& settings);

    const Workspace& workspace() const { return *workspace_; }
    std::string_view page() const { return pages_.at(workspace_); }
    /// Goes back to the page that it was left on. `workspace` is one of the table's.
    void choose(const Workspace& workspace) { workspace_ = &workspace; }
    /// Opens a dock, or goes to a page, in another workspace only if this one lacks it. Throws
    /// `std::logic_error` if nothing has that title.
    void show(std::string_view title);

    /// Each workspace remembers its own.
    bool is_open(std::string_view dock) const;
    void set_open(std::string_view dock, bool open);

private:
    std::string fold_key(std::string_view dock) const;

    Settings& settings_;
    const Workspace* workspace_;
    std::map<const Workspace*, std::string_view> pages_;
};

} // namespace rangelab::editor
