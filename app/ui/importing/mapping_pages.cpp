#include "ui/importing/mapping_pages.hpp"

#include "ui/kit/fields.hpp"
#include <rangelab/base/text.hpp>
#include <rangelab/board/limits.hpp>

namespace rangelab::ui {
namespace {

using editor::ImportDraft;
using io::ImportMapping;

constexpr auto layer_role_labels =
    std::to_array<std::string_view>({"Counts", "All of it blocks", "Left out"});
constexpr auto property_role_labels = std::to_array<std::string_view>(
    {"Cost", "Cost for one profile", "True means open", "True means blocked", "Terrain name",
     "Height", "Not used", "This side is open", "This side has a wall"});
constexpr auto object_role_labels =
    std::to_array<std::string_view>({"Units", "Blockers", "Doors", "Left out", "Zones"});
constexpr auto yes_or_no_labels = std::to_array<std::string_view>({"No", "Yes"});
constexpr auto empty_cell_labels = std::to_array<std::string_view>({"Void", "Floor"});

/// One row for each entry, with the role that it has and a list of the others.
template <class Role>
void draw_role_rows(ImportDraft& draft, const std::vector<editor::OutlineEntry>& entries,
                    std::map<std::string, Role> ImportMapping::* table, std::string_view noun,
                    std::span<const std::string_view> labels) {
    const Scope scope{noun};
    std::map<std::string, Role>& corrected = draft.corrections.*table;
    draw_mapping_rows(entries.size(), mapping_row_height(), [&](std::size_t position) {
        const auto& [name, detail] = entries[position];
        const bool is_corrected = corrected.contains(name);
        Role role = is_corrected ? corrected[name] : Role::ignore;
        if (draft.preview && !is_corrected && (draft.preview->mapping().*table).contains(name)) {
            role = (draft.preview->mapping().*table).at(name);
        }
        draw_mapping_label(name.empty() ? "(no name)" : name, detail, is_corrected);
        const bool is_known = is_corrected || draft.preview;
        const auto chosen =
            choice_field(std::string{noun} + ' ' + name,
                         is_known ? labels[static_cast<std::size_t>(role)] : "Guess",
                         labels.size() + (is_corrected ? 1 : 0), [&](std::size_t choice) {
                             return std::string{choice < labels.size() ? labels[choice] : "Guess"};
                         });
        if (chosen == labels.size()) {
            corrected.erase(name);
        } else if (chosen) {
            corrected[name] = static_cast<Role>(*chosen);
        }
    });
}

void draw_page_note(std::string_view words) {
    ImGui::Spacing();
    note(words);
    ImGui::Spacing();
}

void draw_mapping_heading(std::string_view words) {
    ImGui::Dummy({0, px(4)});
    heading(words);
}

void draw_crop_row(ImportDraft& draft) {
    std::optional<io::Crop>& crop = draft.corrections.crop;
    const CellRect bounds = draft.preview->import.map.scenario.board.bounds();
    io::Crop corners = crop.value_or(io::Crop{bounds.origin, bounds.last()});
    draw_mapping_label("Crop", "left, top, right, bottom", crop.has_value());
    const float width = std::floor(ImGui::CalcItemWidth() / 4) - px(2);
    for (const auto& [name, coordinate] : {std::pair{"Crop left", &corners.from.x},
                                           {"Crop top", &corners.from.y},
                                           {"Crop right", &corners.to.x},
                                           {"Crop bottom", &corners.to.y}}) {
        if (coordinate != &corners.from.x) {
            ImGui::SameLine(0, px(2));
        }
        ImGui::SetNextItemWidth(width);
        if (const auto typed =
                whole_field(name, *coordinate, -limits::coordinate, limits::coordinate)) {
            *coordinate = *typed;
            crop = corners;
        }
    }
}

/// What no source says of its board.
void draw_board_rows(ImportDraft& draft) {
    if (!draft.preview) {
        return;
    }
    ImGui::Dummy({0, px(4)});
    if (!is_hex(draft.preview->import.map.scenario.board.grid)) {
        std::optional<bool>& diagonals = draft.corrections.diagonals;
        draw_mapping_label("Do units move diagonally?", "no file says", diagonals.has_value());
        if (const auto chosen =
                enum_field("Diagonals", diagonals.value_or(false), yes_or_no_labels)) {
            diagonals = chosen;
        }
        ImGui::Dummy({0, px(4)});
    }
    draw_crop_row(draft);
}

} // namespace

float mapping_row_height() {
    return 2 * ImGui::GetTextLineHeight() + px(8);
}

void draw_mapping_rows(std::size_t count, float height,
                       const std::function<void(std::size_t)>& draw_row) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), height);
    while (clipper.Step()) {
        for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
            const Scope scope{static_cast<std::size_t>(line)};
            const ImVec2 start = ImGui::GetCursorPos();
            draw_row(static_cast<std::size_t>(line));
            ImGui::SetCursorPos({start.x, start.y + height - ImGui::GetStyle().ItemSpacing.y - 1});
            ImGui::Dummy({1, 1});
        }
    }
}

void draw_mapping_label(const std::string& name, const std::string& detail, bool corrected) {
    const ImVec2 start = ImGui::GetCursorPos();
    const float room = ImGui::GetContentRegionAvail().x - px(4);
    const float field = std::min(px(164), std::round(room * 0.5F));
    const float width = room - field - px(20);
    const std::string shown = elided(name, width);
    text(shown);
    tooltip(shown == name ? "" : name);
    ImGui::SetCursorPos({start.x, start.y + ImGui::GetTextLineHeight()});
    const std::string first_line = elided(detail.substr(0, detail.find('\n')), width);
    text(first_line, colors().faint);
    tooltip(first_line == detail ? "" : detail);

    ImGui::SetCursorPos({start.x + room - field, start.y + ImGui::GetTextLineHeight() -
                                                     std::round(ImGui::GetFrameHeight() / 2)});
    if (corrected) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::GetWindowDrawList()->AddCircleFilled(
            {corner.x - px(9), corner.y + ImGui::GetFrameHeight() / 2}, px(3),
            packed(colors().accent));
    }
    ImGui::SetNextItemWidth(field);
}

void draw_layer_page(ImportDraft& draft) {
    draw_page_note("Top first. Of the tiles that affect movement, the highest decides a cell.");
    draw_role_rows(draft, draft.outline.layers, &ImportMapping::layers, "layer", layer_role_labels);
    if (draft.preview) {
        std::optional<io::EmptyCells>& empty = draft.corrections.empty;
        draw_mapping_label("Empty cells", "where no layer has a tile", empty.has_value());
        if (const auto chosen = enum_field(
                "Empty cells", empty.value_or(draft.preview->import.empty), empty_cell_labels)) {
            empty = chosen;
        }
    }
    draw_board_rows(draft);
    if (!draft.outline.objects.empty()) {
        draw_mapping_heading("Objects");
        draw_role_rows(draft, draft.outline.objects, &ImportMapping::objects, "objects",
                       object_role_labels);
    }
    if (draft.preview && draft.outline.layers.size() > 1) {
        draw_mapping_heading("Heights");
        draw_mapping_rows(
            draft.outline.layers.size(), mapping_row_height(), [&](std::size_t position) {
                const std::string& name = draft.outline.layers[position].name;
                const auto& heights = draft.preview->mapping().heights;
                draw_mapping_label(name, "levels that it adds",
                                   draft.corrections.heights.contains(name));
                if (const auto level =
                        whole_field("height of " + name,
                                    heights.contains(name) ? heights.at(name) : 0, -1000, 1000)) {
                    draft.corrections.heights[name] = static_cast<std::int16_t>(*level);
                }
            });
    }
}

void draw_property_page(ImportDraft& draft) {
    if (draft.outline.properties.empty()) {
        note("These tiles have no properties. Give them terrains under Tiles, or let a whole layer "
             "block.");
        return;
    }
    draw_page_note("What the tiles' properties say, with some of their values.");
    draw_role_rows(draft, draft.outline.properties, &ImportMapping::properties, "property",
                   property_role_labels);
    if (draft.preview) {
        std::optional<Cost>& wall = draft.corrections.wall_cost;
        draw_mapping_label("A cost this high is a wall", "\"-\" if none is", wall.has_value());
        if (const auto input =
                optional_cost_field("Wall cost", wall.value_or(draft.preview->import.wall_cost),
                                    {.least = Cost::from_ticks(1), .may_clear = true})) {
            wall = input->cost;
        }
    }
}

void draw_terrain_page(ImportDraft& draft) {
    if (!draft.preview) {
        return;
    }
    draw_page_note(
        "Tiles that behave alike make one terrain. Drag a cost, or click and type; \"-\" blocks.");
    const std::vector<editor::ImportedTerrain>& terrains = draft.preview->terrains;
    std::map<TerrainId, Cost>& costs = draft.corrections.costs;
    draw_mapping_rows(terrains.size(), mapping_row_height(), [&](std::size_t position) {
        const Terrain& terrain = terrains[position].terrain;
        const float side = 2 * ImGui::GetTextLineHeight();
        drawing({side, side}, [&](render::DrawList& list) {
            list.rounded_rectangle({{}, {side, side}}, px(4), render::terrain_color(terrain));
        });
        ImGui::SameLine(0, px(10));
        const bool is_corrected = costs.contains(terrain.id);
        draw_mapping_label(terrain.id.text(), base::counted(terrains[position].cells, "cell"),
                           is_corrected);
        const auto input = optional_cost_field("imported cost of " + terrain.id.text(),
                                               is_corrected ? costs[terrain.id] : terrain.cost,
                                               {.least = Cost::from_ticks(1), .may_clear = true});
        if (input && input->cost) {
            costs[terrain.id] = *input->cost;
        } else if (input) {
            costs.erase(terrain.id);
        }
    });
}

} // namespace rangelab::ui
