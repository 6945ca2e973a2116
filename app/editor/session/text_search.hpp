#pragma once

#include "editor/session/action.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace rangelab::editor {

/// What the user typed into a search box: words that must all be found, in any order and case.
class SearchQuery {
public:
    explicit SearchQuery(std::string_view text);

    bool empty() const { return words_.empty(); }
    /// 0 if a word is missing. Higher the more of them start a word of `text`, or `text` itself.
    std::int32_t score(std::string_view text) const;

private:
    std::vector<std::u32string> words_;
};

/// For the command palette: best first, with those that can run now ahead of the rest.
std::vector<const Action*> search_actions(const ActionTable& actions, std::string_view text);

struct ShortcutGroup {
    std::string title;
    std::vector<const Action*> actions;
};

/// For the shortcut sheet: the actions that have keys, by menu.
std::vector<ShortcutGroup> shortcut_groups(const ActionTable& actions);

} // namespace rangelab::editor
