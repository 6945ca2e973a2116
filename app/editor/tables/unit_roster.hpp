#pragma once

#include "editor/session/editor.hpp"

#include <set>

namespace rangelab::editor {

/// The unit list: a search, a choice of several units, and what can be done to them all at once.
class UnitRoster final : public Feature {
public:
    explicit UnitRoster(Editor& editor);

    std::string& query() { return state().query; }
    /// The units whose id, team or profile holds each word of the query. Points into the map.
    std::vector<const Unit*> listed() const;

    /// In the map's order. Selecting a unit on the canvas makes it the only one.
    std::vector<UnitId> chosen() const;
    bool is_chosen(const UnitId& id) const;
    /// Ctrl adds or removes the unit; Shift adds all from the unit that was clicked before.
    void click(const UnitId& id, Modifiers modifiers);
    void choose_all_listed();

    void change_chosen(const std::string& label, const std::function<void(Unit&)>& change) const;
    void delete_chosen() const;

    void update() override;
    void paint(const render::Painter& painter) override;

private:
    struct Choice : Tab::State {
        std::string query;
        std::set<UnitId> units; ///< Counts only while `shown` is the unit whose range shows.
        UnitId shown;
    };

    Choice& state() const { return editor().tab().state<Choice>(); }
    /// Also brings `shown` into sight.
    void choose(std::set<UnitId> units, const UnitId& shown) const;
    void duplicate_chosen() const;
};

} // namespace rangelab::editor
