#include "editor/session/workspaces.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace rangelab::editor {
namespace {

constexpr auto tune_pages = std::to_array<std::string_view>({"Costs", "Rules", "Unit", "Fit"});
constexpr auto more_tune_pages =
    std::to_array<std::string_view>({"Compare", "Sweep", "Mobility", "Roster", "Regions",
                                     "Warnings", "Passing", "Crossings", "History"});
constexpr auto debug_pages = std::to_array<std::string_view>({"Why", "Rules", "Unit", "Compare"});
constexpr auto more_debug_pages = std::to_array<std::string_view>(
    {"Search", "Game", "Warnings", "Roster", "Passing", "Crossings", "History"});
constexpr auto show_pages = std::to_array<std::string_view>({"Scenes", "Share", "Play"});

constexpr std::array all_workspaces{
    Workspace{"Tune", "Set costs, moves and rules, and keep the checks in sight.", tune_pages,
              more_tune_pages, checks_dock},
    Workspace{"Debug", "Find out why a unit can or cannot get somewhere.", debug_pages,
              more_debug_pages, cell_dock},
    Workspace{"Show", "Save scenes, share the view, and play the map.", show_pages, {}, {}}};

/// The table's own spelling, which outlives the caller's. Empty if the workspace lacks the page.
std::string_view page_in(const Workspace& workspace, std::string_view title) {
    for (const std::span<const std::string_view> pages : {workspace.pages, workspace.more_pages}) {
        if (const auto found = std::ranges::find(pages, title); found != pages.end()) {
            return *found;
        }
    }
    return {};
}

} // namespace

bool Workspace::has_page(std::string_view page) const {
    return !page_in(*this, page).empty();
}

std::span<const Workspace> workspace_table() {
    return all_workspaces;
}

SidePanel::SidePanel(Settings& settings) : settings_{settings}, workspace_{all_workspaces.data()} {
    for (const Workspace& workspace : all_workspaces) {
        pages_[&workspace] = workspace.pages.front();
    }
}

void SidePanel::show(std::string_view title) {
    if (title == checks_dock || title == cell_dock) {
        set_open(title, true);
        return;
    }
    if (!workspace_->has_page(title)) {
        const auto table = workspace_table();
        const auto home = std::ranges::find_if(
            table, [&](const Workspace& workspace) { return workspace.has_page(title); });
        if (home == table.end()) {
            throw std::logic_error{"no page is called " + std::string{title}};
        }
        choose(*home);
    }
    pages_[workspace_] = page_in(*workspace_, title);
}

std::string SidePanel::fold_key(std::string_view dock) const {
    return std::string{dock} + " in " + std::string{workspace_->title};
}

bool SidePanel::is_open(std::string_view dock) const {
    const auto folded = settings_.collapsed.find(fold_key(dock));
    return folded == settings_.collapsed.end() ? dock == workspace_->usual_dock : !folded->second;
}

void SidePanel::set_open(std::string_view dock, bool open) {
    settings_.collapsed[fold_key(dock)] = !open;
}

} // namespace rangelab::editor
