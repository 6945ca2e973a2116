#include "ui/tools/ground_panels.hpp"

#include "editor/tables/cost_table.hpp"
#include "editor/tables/edge_types.hpp"
#include "editor/tools/height_tool.hpp"
#include "editor/tools/link_tool.hpp"
#include "ui/game/sharing_widgets.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/palette_list.hpp"
#include "ui/kit/region.hpp"
#include "ui/tables/mover_fields.hpp"

#include <rangelab/edits/entries.hpp>

namespace rangelab::ui {
namespace {

template <class Mode> void draw_mode_chips(Mode& mode, std::array<std::string_view, 3> labels) {
    for (std::size_t position = 0; position < labels.size(); ++position) {
        if (position > 0) {
            continue_line(chip_width(labels[position]));
        }
        if (chip(labels[position], mode == static_cast<Mode>(position))) {
            mode = static_cast<Mode>(position);
        }
    }
}

void draw_edge_type_editor(Editor& editor, const Scenario& scenario, const EdgeType& type) {
    EdgeType changed = type;
    draw_standing_row(editor, io::entry_name(type.id), 104);
    row("Name");
    if (const auto name = text_field("Name", type.id.text())) {
        rename_edge_type(editor, type, EdgeTypeId{*name});
    }
    row("Cost to cross");
    changed.cost = cost_field("Edge cost", type.cost).value_or(type.cost);
    row("Colour");
    if (const auto color = color_field("Colour", render::edge_color(type).color())) {
        changed.color = color;
    }
    checkbox("Blocks line of sight", changed.blocks_sight);
    if (bool door = is_door(type); checkbox("It is a door", door)) {
        edits::set_openable(changed, door);
    }
    tooltip(
        "A click opens or closes it in a playtest, and the warnings take it for a way through.");
    RareControls rare{editor, "More edge rules"};
    if (rare.shows("ends_move", rare.used().ends_move)) {
        checkbox("Crossing it ends the move", changed.ends_move);
        tooltip("Not for a profile that has a cost of its own for it, below.");
    }
    rare.draw_switch();
    if (changed != type) {
        adjust_edge_type(editor, changed);
    }

    ImGui::Separator();
    note("What each profile pays. Clear a field to inherit; type - to block.");
    for (const Profile& profile : scenario.profiles) {
        const Scope scope{profile.id.text()};
        row(profile.id.text());
        if (const auto input = optional_cost_field(
                "Edge cost for " + profile.id.text(),
                editor::cost_entry(scenario, profile, type).cost,
                {.may_clear = true, .faint = !profile.edge_costs.contains(type.id)})) {
            set_edge_cost(editor, profile.id, type, input->cost);
        }
    }
    if (find_by_id(scenario.board.edge_types, type.id) != nullptr &&
        delete_entry_button("Delete edge type", "Its edges go too.")) {
        remove_edge_type(editor, type.id);
    }
}

void draw_link_entry(Editor& editor, std::size_t position, const Link& link, bool with_tags) {
    const Scope scope{position};
    const std::string name = to_string(link.from) + " to " + to_string(link.to);
    Link changed = link;
    ImGui::AlignTextToFramePadding();
    text(elided(name, ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight()));
    align_right(ImGui::GetFrameHeight());
    if (icon_button(icon::trash, "Remove the link from " + name)) {
        remove_link(editor, position);
    }
    ImGui::SetNextItemWidth(px(52));
    changed.cost = cost_field("Cost from " + name, link.cost).value_or(link.cost);
    ImGui::SameLine();
    checkbox("Both ways", changed.two_way);
    if (with_tags) {
        ImGui::SetNextItemWidth(-1);
        changed.only =
            tags_field("Tags for " + name, link.only, "For every unit").value_or(link.only);
        tooltip("Only for units that have one of these tags.");
    }
    if (changed != link) {
        adjust_link(editor, position, changed);
    }
}

} // namespace

void draw_edge_panel(Editor& editor) {
    const Snapshot snapshot = editor.document().snapshot();
    auto& brush = editor.tab().state<editor::EdgeBrush>();
    draw_mode_chips(brush.mode, {"Draw", "Erase", "Toggle"});
    tooltip("Open or close edges, such as doors");

    const std::vector<EdgeType> types = editor::offered_edge_types(snapshot.scenario().board);
    const EdgeTypeId chosen = brush_edge_type(editor.tab()).id;
    const auto place = static_cast<std::size_t>(find_by_id(types, chosen) - types.data());
    draw_palette_list({"edge", types.size(), place, 5}, [&](std::size_t position) {
        const EdgeType& type = types[position];
        return PaletteEntry{type.id.text(),
                            type.id == chosen,
                            {},
                            [&](render::DrawList& list, float side) {
                                const auto box = render::Box{{}, {side, side}}.grown(-px(2));
                                list.rounded_rectangle(box, px(4), render::rgb(0xd8d0bf));
                                list.rounded_rectangle(
                                    render::Box::around(box.centre(), {px(5), side * 0.7F}), px(2),
                                    render::edge_color(type));
                            },
                            [&] { choose_edge_type(editor.tab(), type.id); },
                            [&] { draw_edge_type_editor(editor, snapshot.scenario(), type); }};
    });
    if (button("Add edge type", -1)) {
        add_edge_type(editor);
    }
    checkbox("One way", brush.one_way);
    tooltip(
        "Applies only when leaving the cell in which the stroke starts, like a ledge from below.");
    checkbox("Drawn open", brush.open);
    tooltip("An open edge does nothing until it is closed.");
}

void draw_link_panel(Editor& editor) {
    auto& brush = editor.tab().state<editor::LinkBrush>();
    row("Extra cost", 76);
    brush.cost = cost_field("New link cost", brush.cost).value_or(brush.cost);
    tooltip("Paid on top of the cell at the far end.");
    checkbox("Two-way", brush.two_way);

    const Snapshot snapshot = editor.document().snapshot();
    const std::vector<Link>& links = snapshot.scenario().board.links;
    if (links.empty()) {
        note("Drag from one cell to another to make a teleport or stairs.");
        return;
    }
    constexpr std::size_t most_unscrolled = 4;
    RareControls rare{editor, "More link rules"};
    const bool with_tags = rare.shows("only", rare.used().link_only);
    const float pitch = (with_tags ? 3.0F : 2.0F) * ImGui::GetFrameHeightWithSpacing();
    ImGui::Separator();
    scrolling("links", pitch * static_cast<float>(std::min(links.size(), most_unscrolled)), [&] {
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(links.size()), pitch);
        while (clipper.Step()) {
            for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
                const auto position = static_cast<std::size_t>(line);
                draw_link_entry(editor, position, links[position], with_tags);
            }
        }
    });
    rare.draw_switch();
}

void draw_height_panel(Editor& editor) {
    draw_mode_chips(editor.tab().state<editor::HeightBrush>().mode, {"Raise", "Lower", "Level"});
    tooltip("To the height of the cell where the stroke starts");
    const Rules& rules = editor.scenario().rules;
    if (!rules.climb.is_limited() && !rules.drop.is_limited() && rules.climb_cost == Cost{}) {
        note("Heights matter once the Rules page limits or prices a climb or drop.");
    }
}

} // namespace rangelab::ui
