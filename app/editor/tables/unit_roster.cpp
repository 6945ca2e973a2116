#include "editor/tables/unit_roster.hpp"

#include "editor/session/icons.hpp"
#include "editor/session/text_search.hpp"
#include <rangelab/base/text.hpp>
#include <rangelab/edits/entries.hpp>
#include <rangelab/edits/occupants.hpp>

namespace rangelab::editor {

UnitRoster::UnitRoster(Editor& editor) : Feature{editor} {
    editor.actions().add(
        {.id = "unit.duplicate",
         .label = "Duplicate units",
         .menu = "Edit",
         .order = 240,
         .icon = icon::clone,
         .shortcuts = {shortcut("Ctrl+D")},
         .help = "Copy the selected units to the nearest free cells.",
         .run = [this] { duplicate_chosen(); },
         .enabled = [&editor] { return editor.tab().selected_unit() != nullptr; }});
    editor.actions().add(
        {.id = "unit.delete_chosen",
         .label = "Delete the chosen units",
         .icon = icon::trash,
         .shortcuts = {shortcut("Delete"), shortcut("Backspace")},
         .run = [this] { delete_chosen(); },
         .enabled = [this,
                     &editor] { return !editor.tab().selected_object && chosen().size() > 1; }});
}

std::vector<const Unit*> UnitRoster::listed() const {
    const SearchQuery query{state().query};
    std::vector<const Unit*> units;
    for (const Unit& unit : editor().scenario().occupancy.units) {
        if (editor().is_in_sight(unit) &&
            (query.empty() || query.score(unit.id.text() + ' ' + unit.team.text() + ' ' +
                                          unit.profile.text()) > 0)) {
            units.push_back(&unit);
        }
    }
    return units;
}

std::vector<UnitId> UnitRoster::chosen() const {
    std::vector<UnitId> ids;
    for (const Unit& unit : editor().scenario().occupancy.units) {
        if (is_chosen(unit.id)) {
            ids.push_back(unit.id);
        }
    }
    return ids;
}

bool UnitRoster::is_chosen(const UnitId& id) const {
    const UnitId* shown = std::get_if<UnitId>(&editor().tab().view.who);
    return shown != nullptr &&
           (id == *shown || (state().shown == *shown && state().units.contains(id)));
}

void UnitRoster::click(const UnitId& id, Modifiers modifiers) {
    const std::vector<UnitId> before =
        modifiers.ctrl || modifiers.shift ? chosen() : std::vector<UnitId>{};
    std::set<UnitId> units{before.begin(), before.end()};
    if (modifiers.ctrl && units.erase(id) > 0) {
        const UnitId shown = units.empty() ? UnitId{} : *units.begin();
        choose(std::move(units), shown);
        return;
    }
    if (modifiers.shift) {
        const std::vector<const Unit*> rows = listed();
        const auto clicked = std::ranges::find(rows, id, &Unit::id);
        const auto earlier = std::ranges::find(rows, editor().tab().selected_unit());
        if (clicked != rows.end() && earlier != rows.end()) {
            std::for_each(std::min(clicked, earlier), std::max(clicked, earlier),
                          [&](const Unit* unit) { units.insert(unit->id); });
        }
    }
    choose(std::move(units), id);
}

void UnitRoster::choose_all_listed() {
    std::set<UnitId> units;
    const std::vector<const Unit*> rows = listed();
    for (const Unit* unit : rows) {
        units.insert(unit->id);
    }
    choose(std::move(units), rows.empty() ? UnitId{} : rows.front()->id);
}

void UnitRoster::change_chosen(const std::string& label,
                               const std::function<void(Unit&)>& change) const {
    editor().edit(label, [&](io::Map& map) {
        for (Unit& unit : map.scenario.occupancy.units) {
            if (is_chosen(unit.id)) {
                change(unit);
            }
        }
        edits::keep_bodies_on_board(map.scenario);
    });
}

void UnitRoster::update() {
    if (editor().tab().view.who != render::Who{state().shown}) {
        state().units.clear();
    }
}

void UnitRoster::paint(const render::Painter& painter) {
    if (state().units.size() < 2) {
        return;
    }
    for (const Unit& unit : editor().scenario().occupancy.units) {
        if (painter.shows(unit.at) && is_chosen(unit.id) && editor().is_in_sight(unit)) {
            painter.outline(body_of(editor().scenario(), unit).cells(), render::white, 2);
        }
    }
}

void UnitRoster::choose(std::set<UnitId> units, const UnitId& shown) const {
    Tab& tab = editor().tab();
    tab.view.who = shown.empty() ? render::Who{} : shown;
    tab.selected_object.reset();
    tab.selection = {};
    units.insert(shown);
    state().units = std::move(units);
    state().shown = shown;
    const Grid grid = editor().scenario().board.grid;
    if (const Unit* unit = tab.selected_unit();
        unit != nullptr && !tab.fitted &&
        !tab.camera.visible_cells(grid).grown(-1).contains(unit->at)) {
        tab.camera.centre = render::cell_centre(grid, unit->at);
    }
}

void UnitRoster::duplicate_chosen() const {
    const std::vector<UnitId> ids = chosen();
    std::vector<UnitId> copies;
    if (editor().edit("Duplicate " + base::counted(ids.size(), "unit"),
                      [&](io::Map& map) { copies = edits::duplicate_units(map.scenario, ids); })) {
        choose({copies.begin(), copies.end()}, copies.front());
    }
}

void UnitRoster::delete_chosen() const {
    const std::vector<UnitId> ids = chosen();
    editor().edit("Delete " +
                      (ids.size() == 1 ? ids.front().text() : base::counted(ids.size(), "unit")),
                  [&](io::Map& map) { edits::delete_units(map, ids); });
}

} // namespace rangelab::editor
