#include "editor/session/text_search.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <sstream>

namespace rangelab::editor {
namespace {

/// The capitals of the alphabets that the interface font holds: Latin-1, Greek and Cyrillic.
char32_t small_letter(char32_t letter) {
    const auto among = [&](char32_t first, char32_t last) {
        return letter >= first && letter <= last;
    };
    if (among(U'A', U'Z') || among(U'À', U'Ö') || among(U'Ø', U'Þ') || among(U'Α', U'Ω') ||
        among(U'А', U'Я')) {
        return letter + 32;
    }
    return among(U'Ѐ', U'Џ') ? letter + 80 : letter;
}

std::u32string in_small_letters(std::string_view text) {
    std::u32string letters = utf8::utf8to32(utf8::replace_invalid(std::string{text}));
    std::ranges::transform(letters, letters.begin(), small_letter);
    return letters;
}

std::string_view top_menu_of(const Action& action) {
    return std::string_view{action.menu}.substr(0, action.menu.find('/'));
}

} // namespace

SearchQuery::SearchQuery(std::string_view text) {
    std::istringstream stream{std::string{text}};
    for (std::string word; stream >> word;) {
        words_.push_back(in_small_letters(word));
    }
}

std::int32_t SearchQuery::score(std::string_view text) const {
    const std::u32string letters = in_small_letters(text);
    std::int32_t total = 1;
    for (const std::u32string& word : words_) {
        if (letters.starts_with(word)) {
            total += 3;
        } else if (letters.find(U' ' + word) != std::u32string::npos) {
            total += 2;
        } else if (letters.find(word) == std::u32string::npos) {
            return 0;
        }
    }
    return total;
}

std::vector<const Action*> search_actions(const ActionTable& actions, std::string_view text) {
    const SearchQuery query{text};
    std::vector<std::pair<std::array<std::int32_t, 4>, const Action*>> ranked;
    for (const Action& action : actions.all()) {
        const std::string named = action.label + ' ' + action.menu;
        if (const std::int32_t anywhere = query.score(named + ' ' + action.help); anywhere > 0) {
            const std::int32_t in_name = query.score(named);
            ranked.push_back({{in_name > 0 ? 1 : 0, action.is_enabled() ? 1 : 0, in_name,
                               action.menu.empty() ? 0 : anywhere},
                              &action});
        }
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto& a, const auto& b) { return a.first > b.first; });
    std::vector<const Action*> found(ranked.size());
    std::ranges::transform(ranked, found.begin(), [](const auto& entry) { return entry.second; });
    return found;
}

std::vector<ShortcutGroup> shortcut_groups(const ActionTable& actions) {
    std::vector<ShortcutGroup> groups;
    for (const std::string_view menu :
         {"Tools", "Edit", "File", "Map", "View", "Analyse", "Show", "Help", ""}) {
        ShortcutGroup group{std::string{menu.empty() ? "More" : menu}, {}};
        for (const Action& action : actions.all()) {
            if (!action.shortcuts.empty() && top_menu_of(action) == menu) {
                group.actions.push_back(&action);
            }
        }
        std::stable_sort(group.actions.begin(), group.actions.end(),
                         [](const Action* a, const Action* b) { return a->order < b->order; });
        if (!group.actions.empty()) {
            groups.push_back(std::move(group));
        }
    }
    return groups;
}

} // namespace rangelab::editor
