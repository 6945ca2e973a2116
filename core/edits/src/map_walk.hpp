#pragma once

#include <rangelab/io/map.hpp>

#include <functional>
#include <type_traits>

/// The one list of everything in a map that holds a cell, and of everything that names an entry.
/// `Map::source` is left out of both: it speaks in the terms of the other tool's file.
namespace rangelab::edits {

/// Calls `visit(table_of)` for each table of things on the board; `table_of(scenario)` is the
/// table. Units come last, so that one that an edit removes takes with it any reservation just
/// added.
template <class Visit> void for_each_piece_table(Visit visit) {
    visit([](auto& scenario) -> auto& { return scenario.occupancy.objects; });
    visit([](auto& scenario) -> auto& { return scenario.board.edges; });
    visit([](auto& scenario) -> auto& { return scenario.board.links; });
    visit([](auto& scenario) -> auto& { return scenario.occupancy.units; });
}

/// The scene's rival, if it is of this kind.
template <class Rival> Rival* rival_in(io::SavedScene& scene) {
    return scene.comparison ? std::get_if<Rival>(&scene.comparison->rival) : nullptr;
}

/// Calls `visit(marks)` for each container of what points at cells without being on them.
template <class Visit> void for_each_mark_holder(io::Map& map, Visit visit) {
    visit(map.expectations);
    visit(map.regions);
    for (io::SavedScene& scene : map.scenes) {
        visit(scene.notes);
        visit(scene.probe);
        visit(scene.target);
        visit(scene.positions);
        if (auto* baseline = rival_in<io::SavedBaseline>(scene)) {
            visit(baseline->positions);
            visit(baseline->ground);
        }
    }
}

/// Calls `visit(Cell&)` for each cell in a map, a scenario, a piece, a mark or a holder of those.
template <class Thing, class Visit> void for_each_cell(Thing& thing, const Visit& visit) {
    using Plain = std::remove_const_t<Thing>;
    if constexpr (std::is_same_v<Plain, Cell>) {
        visit(thing);
    } else if constexpr (std::is_same_v<Plain, io::Map>) {
        for_each_cell(thing.scenario, visit);
        for_each_mark_holder(thing, [&](auto& marks) { for_each_cell(marks, visit); });
    } else if constexpr (std::is_same_v<Plain, Scenario>) {
        for_each_piece_table([&](auto table_of) { for_each_cell(table_of(thing), visit); });
    } else if constexpr (std::is_same_v<Plain, io::Expectation>) {
        if (thing.is_about_cell()) {
            visit(thing.at);
        }
    } else if constexpr (std::is_same_v<Thing, io::NamedRegion>) {
        std::vector<Cell> cells(thing.cells.begin(), thing.cells.end());
        for_each_cell(cells, visit);
        thing.cells = CellSet{cells};
    } else if constexpr (requires { thing.begin(); }) {
        for (auto& each : thing) {
            for_each_cell(each, visit);
        }
    } else if constexpr (requires { thing.has_value(); }) {
        if (thing) {
            for_each_cell(*thing, visit);
        }
    } else if constexpr (requires { thing.second; }) {
        visit(thing.second);
    } else if constexpr (requires { thing.from; }) {
        visit(thing.from);
        visit(thing.to);
    } else {
        visit(thing.at);
    }
}

/// Whether all the cells of a piece or mark are among `cells`, a `CellSet` or a `CellRect`.
template <class Thing, class Cells> bool lies_in(const Thing& thing, const Cells& cells) {
    bool inside = true;
    for_each_cell(thing, [&](Cell cell) { inside = inside && cells.contains(cell); });
    return inside;
}

/// The same for a piece of the scenario; all of a large unit's body counts.
template <class Piece, class Cells>
bool lies_in(const Scenario& scenario, const Piece& piece, const Cells& cells) {
    if constexpr (std::is_same_v<Piece, Unit>) {
        return lies_in(body_of(scenario, piece).cells(), cells);
    } else {
        return lies_in(piece, cells);
    }
}

/// Calls `visit(std::vector<Transition>&)` for the map's list and each profile's. A transition
/// names a terrain or a tag, and an empty name fits all, so these are not among the references.
template <class Visit> void for_each_transition_list(Scenario& scenario, Visit visit) {
    visit(scenario.transitions);
    for (Profile& profile : scenario.profiles) {
        if (profile.transitions) {
            visit(*profile.transitions);
        }
    }
}

/// Calls `visit` with each id, and each optional, vector or map of ids, that names an entry of any
/// table. A visitor picks out the kind of id that it wants by overloading.
template <class Visit> void for_each_reference(Profile& profile, const Visit& visit) {
    visit(profile.extends);
    visit(profile.costs);
    visit(profile.edge_costs);
    visit(profile.no_stop);
}

template <class Visit> void for_each_reference(io::CostOverrides& costs, const Visit& visit) {
    visit(costs);
    for (auto& [profile, by_terrain] : costs) {
        visit(by_terrain);
    }
    std::erase_if(costs, [](const auto& entry) { return entry.second.empty(); });
}

template <class Visit> void for_each_reference(io::SavedScene& scene, const Visit& visit) {
    visit(scene.unit);
    visit(scene.profile);
    visit(scene.team);
    for_each_reference(scene.costs, visit);
    visit(scene.positions);
    if (auto* profile = rival_in<ProfileId>(scene)) {
        visit(*profile);
    }
    if (auto* baseline = rival_in<io::SavedBaseline>(scene)) {
        for_each_reference(baseline->costs, visit);
        visit(baseline->moves);
        visit(baseline->unit_moves);
        visit(baseline->positions);
        visit(baseline->absent);
        for (io::GroundCell& cell : baseline->ground) {
            visit(cell.terrain);
        }
        std::erase_if(baseline->ground,
                      [](const io::GroundCell& cell) { return cell.terrain.empty(); });
    }
}

template <class Visit> void for_each_reference(io::Map& map, const Visit& visit) {
    Scenario& scenario = map.scenario;
    for (Profile& profile : scenario.profiles) {
        for_each_reference(profile, visit);
    }
    for (Edge& edge : scenario.board.edges) {
        visit(edge.type);
    }
    for (Unit& unit : scenario.occupancy.units) {
        visit(unit.team);
        visit(unit.profile);
    }
    for (Object& object : scenario.occupancy.objects) {
        visit(object.reserved_for);
    }
    for (Alliance& alliance : scenario.occupancy.alliances) {
        visit(alliance);
    }
    for (io::Expectation& expectation : map.expectations) {
        visit(expectation.unit);
        visit(expectation.team);
        visit(expectation.profile);
        visit(expectation.region);
        visit(expectation.variant);
    }
    for (io::Variant& variant : map.variants) {
        for_each_reference(variant.costs, visit);
        visit(variant.moves);
    }
    for (io::SavedScene& scene : map.scenes) {
        for_each_reference(scene, visit);
    }
}

/// A visitor of references that turns ids of one kind into others. The empty id removes them.
template <class Kind> struct Redirect {
    std::function<Id<Kind>(const Id<Kind>&)> target_of;

    void operator()(Id<Kind>& id) const { id = target_of(id); }
    void operator()(std::vector<Id<Kind>>& ids) const {
        std::ranges::transform(ids, ids.begin(), target_of);
        std::erase(ids, Id<Kind>{});
    }
    template <class Value> void operator()(std::map<Id<Kind>, Value>& table) const {
        std::map<Id<Kind>, Value> redirected;
        for (auto& [id, value] : table) {
            redirected.emplace(target_of(id), std::move(value));
        }
        redirected.erase(Id<Kind>{});
        table = std::move(redirected);
    }
    template <class Held> void operator()(std::optional<Held>& held) const {
        if (held) {
            (*this)(*held);
        }
    }
    template <class Other> void operator()(Other& /*reference*/) const {}
};

template <class Kind> Redirect<Kind> redirect(Id<Kind> from, Id<Kind> to) {
    return {[from = std::move(from), to = std::move(to)](const Id<Kind>& id) {
        return id == from ? to : id;
    }};
}

} // namespace rangelab::edits
