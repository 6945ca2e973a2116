#include "editor/session/action.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace rangelab::editor {

void ActionTable::add(Action action) {
    if (std::ranges::find(actions_, action.id, &Action::id) != actions_.end()) {
        throw std::logic_error{"two actions are called " + action.id};
    }
    actions_.push_back(std::move(action));
}

void ActionTable::remove(std::string_view id) {
    std::erase_if(actions_, [&](const Action& action) { return action.id == id; });
}

void ActionTable::rebind(Shortcut from, Shortcut to) {
    for (Action& action : actions_) {
        std::ranges::replace(action.shortcuts, from, to);
    }
}

const Action& ActionTable::operator[](std::string_view id) const {
    const auto found = std::ranges::find(actions_, id, &Action::id);
    if (found == actions_.end()) {
        throw std::logic_error{"no action is called " + std::string{id}};
    }
    return *found;
}

const Action* ActionTable::bound_to(Shortcut keys) const {
    const auto found = std::find_if(actions_.rbegin(), actions_.rend(), [&](const Action& action) {
        return std::ranges::find(action.shortcuts, keys) != action.shortcuts.end() &&
               action.is_enabled();
    });
    return found == actions_.rend() ? nullptr : &*found;
}

std::vector<const Action*> ActionTable::in_menu(std::string_view menu) const {
    std::multimap<std::int32_t, const Action*> ordered;
    for (const Action& action : actions_) {
        if (std::string_view{action.menu}.substr(0, action.menu.find('/')) == menu) {
            ordered.emplace(action.order, &action);
        }
    }
    std::vector<const Action*> actions;
    actions.reserve(ordered.size());
    for (const auto& [order, action] : ordered) {
        actions.push_back(action);
    }
    return actions;
}

} // namespace rangelab::editor
