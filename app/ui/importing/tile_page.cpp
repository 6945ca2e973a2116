#include "ui/importing/mapping_pages.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/region.hpp"
#include <rangelab/base/text.hpp>

#include <bit>

namespace rangelab::ui {
namespace {

using importers::KindIndex;

std::string tile_terrain_label(const TerrainId& terrain) {
    if (terrain.text() == importers::void_tile) {
        return "(void)";
    }
    return terrain.text() == importers::ignored_tile ? "(left out)" : terrain.text();
}

/// The tile's picture, and beside it a bar of its average colour.
void draw_tile_picture(const importers::SourceMap& source, KindIndex tile, float side) {
    const importers::TileKind& kind = source.kind(tile);
    drawing({side + px(9), side}, [&](render::DrawList& list) {
        const render::Box box{{}, {side, side}};
        if (!kind.picture) {
            list.rounded_rectangle(box, px(3), editor::tile_color(source, tile));
            return;
        }
        list.rounded_rectangle(box, px(3), colors().field);
        constexpr std::int32_t texels = importers::thumbnail_side;
        std::ranges::transform(
            importers::thumbnail_of(*kind.picture),
            list.image(render::Quad::of(box), texels, texels, {}).begin(),
            [](importers::Pixel pixel) { return std::bit_cast<render::Rgba>(pixel); });
        if (kind.color) {
            list.rounded_rectangle({{side + px(3), 0}, {side + px(9), side}}, px(2),
                                   render::opaque(*kind.color));
        }
    });
}

void draw_terrain_choice(editor::ImportDraft& draft, KindIndex tile, std::string_view name,
                         std::string_view shown, const std::vector<TerrainId>& offer) {
    const auto chosen = choice_field(name, shown, offer.size() + 1, [&](std::size_t choice) {
        return choice < offer.size() ? tile_terrain_label(offer[choice]) : "Guess";
    });
    if (chosen) {
        draft.assign(tile, *chosen < offer.size() ? std::optional{offer[*chosen]} : std::nullopt);
    }
}

void draw_tile_terrain(editor::ImportDraft& draft, KindIndex tile,
                       const std::vector<TerrainId>& offer) {
    const importers::TileKind& kind = draft.source->kind(tile);
    const importers::TileOutcome& outcome = draft.preview->import.tiles.at(tile);
    const bool is_corrected = draft.corrections.tiles.contains(kind.key);
    const std::string properties = editor::properties_text(kind.properties);
    draw_mapping_label(kind.key,
                       base::counted(outcome.placed, "cell") +
                           (properties.empty() ? "" : "  \u00b7  " + properties),
                       is_corrected);
    draw_terrain_choice(draft, tile, "tile " + kind.key, tile_terrain_label(outcome.terrain),
                        offer);
}

/// True if the pointer is on it.
bool draw_tile_row(editor::ImportDraft& draft, KindIndex tile,
                   const std::vector<TerrainId>& offer) {
    const float side = 2 * ImGui::GetTextLineHeight();
    const ImVec2 start = ImGui::GetCursorPos();
    // It ends before the row's field, so that the two never compete for a click.
    const float room = ImGui::GetContentRegionAvail().x;
    const float width = std::max(side, room - std::min(px(164), room / 2) - px(24));
    if (ImGui::Selectable("##tile", draft.selected.contains(tile), 0, {width, side})) {
        draft.select(tile, context().modifiers);
    }
    const bool hovered = ImGui::IsItemHovered();
    ImGui::SetCursorPos(start);
    draw_tile_picture(*draft.source, tile, side);
    ImGui::SameLine(0, px(8));
    draw_tile_terrain(draft, tile, offer);
    return hovered;
}

void draw_selection_line(editor::ImportDraft& draft, const std::vector<TerrainId>& offer) {
    ImGui::AlignTextToFramePadding();
    if (draft.selected.empty()) {
        text(elided(with_key_names("Select tiles here, or drag across the map. Ctrl adds."),
                    ImGui::GetContentRegionAvail().x),
             colors().faint);
        return;
    }
    text(base::counted(draft.selected.size(), "tile"));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(130));
    draw_terrain_choice(draft, *draft.selected.begin(), "Selected tiles", "Give a terrain", offer);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-px(4));
    if (const auto name = text_field("New terrain", "", "Or name a new one, and Enter")) {
        draft.assign(*draft.selected.begin(), TerrainId{*name});
    }
}

void draw_price_brush(Cost& brush) {
    for (const Cost cost :
         {Cost::points(1), Cost::points(2), Cost::points(3), Cost::points(4), Cost::blocked()}) {
        brush = chip(cost.is_finite() ? "Cost " + to_string(cost) : "Blocked", cost == brush)
                    ? cost
                    : brush;
        ImGui::SameLine(0, px(2));
    }
    ImGui::SetNextItemWidth(-px(4));
    brush = cost_field("Other cost", brush, {.least = Cost::from_ticks(1)}).value_or(brush);
}

/// The tile's picture over its cost.
void draw_price_tag(editor::ImportDraft& draft, KindIndex tile, Cost brush, float side) {
    const importers::TileOutcome& outcome = draft.preview->import.tiles.at(tile);
    const std::string& key = draft.source->kind(tile).key;
    const Scope scope{key};
    const ImVec2 start = ImGui::GetCursorPos();
    const bool is_priced = draft.corrections.costs.contains(outcome.terrain);
    if (ImGui::Selectable("##price", is_priced, 0,
                          {side + px(9), side + ImGui::GetTextLineHeight()})) {
        draft.price(tile, brush);
    }
    mark("price " + key);
    tooltip(key, base::counted(outcome.placed, "cell"));
    ImGui::SetCursorPos(start);
    draw_tile_picture(*draft.source, tile, side);
    ImGui::SetCursorPos({start.x, start.y + side});
    const Terrain* terrain =
        find_by_id(draft.preview->import.map.scenario.board.terrains, outcome.terrain);
    text(terrain != nullptr ? to_string(terrain->cost) : "unseen",
         is_priced ? colors().accent : colors().faint);
}

} // namespace

void draw_price_page(editor::ImportDraft& draft, Cost& brush) {
    if (!draft.preview) {
        return;
    }
    note("Choose a cost, and click the tiles that have it.");
    draw_price_brush(brush);
    scrolling("sheet", 0, [&] {
        const std::vector<KindIndex>& tiles = draft.preview->tiles;
        const float side = px(48);
        const float pitch = side + px(20);
        const auto columns =
            static_cast<std::size_t>(std::max(1.0F, ImGui::GetContentRegionAvail().x / pitch));
        ImGui::Dummy({0, 0});
        draw_mapping_rows((tiles.size() + columns - 1) / columns,
                          side + ImGui::GetTextLineHeight() + px(12), [&](std::size_t line) {
                              ImVec2 place = ImGui::GetCursorPos();
                              for (std::size_t i = line * columns;
                                   i < std::min(tiles.size(), (line + 1) * columns); ++i) {
                                  ImGui::SetCursorPos(place);
                                  draw_price_tag(draft, tiles[i], brush, side);
                                  place.x += pitch;
                              }
                          });
    });
}

std::optional<KindIndex> draw_tile_page(editor::ImportDraft& draft,
                                        std::optional<KindIndex> reveal) {
    std::optional<KindIndex> hovered;
    if (!draft.preview) {
        return hovered;
    }
    const std::vector<KindIndex>& tiles = draft.preview->tiles;
    const std::vector<TerrainId> offer = editor::terrains_on_offer(*draft.preview);
    draw_selection_line(draft, offer);
    scrolling("tiles", 0, [&] {
        ImGui::Dummy({0, 0});
        if (reveal) {
            const auto place =
                static_cast<float>(std::ranges::find(tiles, *reveal) - tiles.begin());
            ImGui::SetScrollY(std::max(0.0F, (place + 0.5F) * mapping_row_height() -
                                                 ImGui::GetWindowHeight() / 2));
        }
        draw_mapping_rows(tiles.size(), mapping_row_height(), [&](std::size_t position) {
            hovered = draw_tile_row(draft, tiles[position], offer) ? tiles[position] : hovered;
        });
    });
    return hovered;
}

} // namespace rangelab::ui
