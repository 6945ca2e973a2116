#pragma once

#include "editor/session/shortcut.hpp"

#include <deque>
#include <functional>
#include <vector>

namespace rangelab::editor {

/// Something that the user can ask for by name. Menus, the toolbar, shortcuts, the command palette
/// and tests all read these.
struct Action {
    std::string id{};    ///< "file.save".
    std::string label{}; ///< "Save". Ends in "..." if it asks for more.
    /// Where it stands: "File", or "File/Export" for a submenu; empty for no menu. The menus are
    /// File, Edit, Map, Tools, View, Analyse, Show and Help.
    std::string menu{};
    /// Orders a menu. A line parts actions whose hundreds differ.
    std::int32_t order = 500;
    std::string_view icon{};           ///< From icons.hpp.
    std::vector<Shortcut> shortcuts{}; ///< Menus show the first.
    std::string help{};                ///< One sentence.
    std::function<void()> run{};       ///< An `Error` that it throws is shown to the user.
    std::function<bool()> enabled{};   ///< Always, if not given.
    std::function<bool()> checked{};   ///< Given only for a switch.

    bool is_enabled() const { return !enabled || enabled(); }
    bool is_checked() const { return checked && checked(); }
    /// The first shortcut in words, or nothing.
    std::string shortcut_text() const {
        return shortcuts.empty() ? std::string{} : to_string(shortcuts.front());
    }
};

class ActionTable {
public:
    /// Throws `std::logic_error` if the id is taken.
    void add(Action action);
    /// For a host that cannot serve an action or be sent a shortcut, before anything refers to it.
    void remove(std::string_view id);
    void rebind(Shortcut from, Shortcut to);

    /// In the order added. References stay valid.
    const std::deque<Action>& all() const { return actions_; }
    /// Throws `std::logic_error` if there is none.
    const Action& operator[](std::string_view id) const;
    /// The enabled action with this shortcut, or null. The one added last wins, which lets a mode
    /// take over a key while it is on.
    const Action* bound_to(Shortcut keys) const;
    /// Those in a menu and its submenus, by `order`.
    std::vector<const Action*> in_menu(std::string_view menu) const;

private:
    std::deque<Action> actions_;
};

} // namespace rangelab::editor
