#include "ui/tables/sheet_view.hpp"

#include "render/patterns.hpp"
#include "ui/game/sharing_widgets.hpp"
#include "ui/kit/imgui_compat.hpp"
#include "ui/kit/names.hpp"
#include "ui/kit/widgets.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace rangelab::ui {
namespace {

using editor::CostEntry;
using editor::CostKey;
using editor::SheetBlock;
using editor::SheetPlace;

/// Items inside it are drawn, and take the pointer, only within the box.
class ClippedTo {
public:
    explicit ClippedTo(render::Box box) {
        ImGui::PushClipRect(to_imgui(box.min), to_imgui(box.max), true);
    }
    ClippedTo(const ClippedTo&) = delete;
    ClippedTo& operator=(const ClippedTo&) = delete;
    ~ClippedTo() { ImGui::PopClipRect(); }
};

render::Rgba cost_tint(const CostKey& key, std::optional<Cost> cost) {
    constexpr double dearest_tinted = 5;
    if (std::holds_alternative<editor::MoveRow>(key.row)) {
        return mix(colors().field, colors().accent, 0.12F);
    }
    if (!cost) {
        return colors().field;
    }
    if (!cost->is_finite()) {
        return colors().raised;
    }
    const auto share =
        static_cast<float>(std::min(1.0, (cost->to_double() - 1) / (dearest_tinted - 1)));
    return share < 0 ? mix(colors().field, colors().good, -share * 1.5F)
                     : mix(colors().field, render::ink::zone, share * 0.4F);
}

/// Smaller, if it would not fit.
void draw_cell_number(render::DrawList& list, render::Point size, const CostEntry& entry) {
    if (!entry.cost) {
        return;
    }
    const std::string words =
        entry.cost->is_finite() ? to_string(*entry.cost) : std::string{icon::ban};
    render::TextStyle style{ImGui::GetFontSize(), entry.is_own ? colors().text : colors().faint};
    if (!entry.cost->is_finite()) {
        list.text(size * 0.5F, words, {px(14), style.color, render::Font::icons});
    } else if (text_width(words) <= size.x) {
        list.text(size * 0.5F, words, style);
    } else {
        style = {px(12), style.color, render::Font::semibold};
        list.text(size * 0.5F, render::elide_text(words, size.x, style.size, style.font), style);
    }
}

/// None for a cell that fitting does not vary.
std::optional<analysis::Tunable> tunable_at(const CostKey& key) {
    if (key.profile.empty() || std::holds_alternative<Tag>(key.row)) {
        return std::nullopt;
    }
    const auto* terrain = std::get_if<TerrainId>(&key.row);
    return analysis::Tunable{key.profile, terrain != nullptr ? *terrain : TerrainId{}};
}

std::string slack_words(const SheetView::Slack& slack, const analysis::Tunable& tunable) {
    if (!slack.table) {
        return "...";
    }
    const auto found = slack.table->find(tunable);
    return found == slack.table->end() ? "" : editor::slack_text(found->second);
}

void outline_box(render::Box box, render::Rgba color, float width) {
    const auto corners = std::to_array<ImVec2>(
        {to_imgui(box.min), {box.max.x, box.min.y}, to_imgui(box.max), {box.min.x, box.max.y}});
    stroke_path(*ImGui::GetWindowDrawList(), corners, packed(color), width, true);
}

/// How far to scroll for the stretch from `low` to `high` to lie between `first` and `last`.
float scroll_needed(float low, float high, float first, float last) {
    return low < first ? low - first : std::clamp(high - last, 0.0F, low - first);
}

} // namespace

render::Point put_next_item(render::Box box) {
    ImGui::SetCursorScreenPos(to_imgui(box.min));
    return {std::max(1.0F, box.size().x), std::max(1.0F, box.size().y)};
}

SheetView::SheetView(Editor& editor, const editor::CostSheet& sheet, const SheetLayout& layout)
    : editor_{editor}, sheet_{sheet}, layout_{layout},
      origin_{to_point(ImGui::GetCursorScreenPos())},
      view_{origin_ + render::Point{ImGui::GetScrollX(), ImGui::GetScrollY()},
            to_point(ImGui::GetWindowDrawList()->GetClipRectMax())} {}

float SheetView::slack_height() {
    return px(11);
}

render::Box SheetView::body() const {
    return render::Box{corner().max, view_.max}.intersection({origin_, origin_ + layout_.size()});
}

SheetPlace SheetView::place_at(render::Point pixel) const {
    return layout_.place_at(pixel - origin_);
}

render::Box SheetView::box_of(SheetPlace place) const {
    const render::Box box = layout_.box_of(place);
    return {origin_ + box.min, origin_ + box.max};
}

void SheetView::scroll_to(SheetPlace place) const {
    const render::Box box = box_of(place);
    const render::Point first = corner().max;
    ImGui::SetScrollX(ImGui::GetScrollX() +
                      scroll_needed(box.min.x, box.max.x, first.x, view_.max.x));
    ImGui::SetScrollY(ImGui::GetScrollY() +
                      scroll_needed(box.min.y, box.max.y, first.y, view_.max.y));
}

std::optional<SheetBlock> SheetView::draw(const Slack& slack, bool has_keyboard) const {
    // Cells just out of sight are landmarks too, so that they can be scrolled to by name.
    const render::Box around = view_.grown(px(200));
    const SheetBlock drawn{place_at(around.min), place_at(around.max)};
    const SheetBlock chosen =
        has_keyboard ? sheet_.cursor().block() : SheetBlock{{-1, -1}, {-1, -1}};
    const SheetPlace last = sheet_.cursor().whole_sheet().last;
    std::optional<SheetBlock> clicked;
    for (std::int32_t column = drawn.first.column; column <= drawn.last.column; ++column) {
        if (draw_heading(column, chosen.contains({chosen.first.row, column}))) {
            clicked = SheetBlock{{0, column}, {last.row, column}};
        }
    }
    for (std::int32_t row = drawn.first.row; row <= drawn.last.row; ++row) {
        if (draw_row_name(row, chosen.contains({row, chosen.first.column}))) {
            clicked = SheetBlock{{row, 0}, {row, last.column}};
        }
    }
    const ClippedTo clipped{{corner().max, view_.max}};
    for (const SheetPlace place : drawn.places()) {
        draw_cell(place, slack, chosen.first != chosen.last && chosen.contains(place));
    }
    if (has_keyboard) {
        draw_cursor();
    }
    return clicked;
}

bool SheetView::draw_heading(std::int32_t column, bool in_block) const {
    const ProfileId id = sheet_.key_at({0, column}).profile;
    const Unit* selected = editor_.tab().selected_unit();
    render::Rgba ink = id.empty() ? colors().faint : colors().text;
    ink = selected != nullptr && selected->profile == id ? colors().accent : ink;
    const render::Box cell = box_of({0, column});
    const ClippedTo clipped{{{corner().max.x, view_.min.y}, view_.max}};
    const render::Point size =
        put_next_item({{cell.min.x, view_.min.y}, {cell.max.x, corner().max.y - px(1)}});
    drawing(size, [&](render::DrawList& list) {
        list.rounded_rectangle({{}, size}, px(3), colors().accent.faded(in_block ? 0.2F : 0));
        const std::vector<std::string>& lines = layout_.heading(column);
        const float pitch = SheetLayout::heading_size();
        float y = size.y - px(2) - pitch * (static_cast<float>(lines.size()) - 0.5F);
        for (const std::string& line : lines) {
            list.text({size.x / 2, y}, line, {pitch, ink, render::Font::semibold});
            y += pitch;
        }
    });
    mark("column " + editor::column_name(id));
    const bool clicked = ImGui::IsItemClicked();
    if (const Profile* profile = find_by_id(editor_.scenario().profiles, id)) {
        tooltip(id.text(), (profile->extends ? "Extends " + profile->extends->text() + ". " : "") +
                               standing_help(editor_, io::entry_name(id)));
        flag_standing(editor_, io::entry_name(id));
    } else {
        tooltip("The terrain's own cost, for profiles that have none for it.");
    }
    return clicked;
}

bool SheetView::draw_row_name(std::int32_t row, bool in_block) const {
    const editor::CostRow line = sheet_.key_at({row, 0}).row;
    const std::string name = editor::row_name(line);
    const auto* id = std::get_if<TerrainId>(&line);
    const Terrain* terrain =
        id == nullptr ? nullptr : find_by_id(editor_.scenario().board.terrains, *id);
    const render::Box cell = box_of({row, 0});
    const ClippedTo clipped{{{view_.min.x, corner().max.y}, view_.max}};
    const render::Point size =
        put_next_item({{view_.min.x, cell.min.y}, {corner().max.x - px(1), cell.max.y}});
    drawing(size, [&](render::DrawList& list) {
        list.rounded_rectangle({{}, size}, px(3), colors().accent.faded(in_block ? 0.2F : 0));
        if (terrain != nullptr) {
            list.rounded_rectangle({{0, px(3)}, {px(6), size.y - px(3)}}, px(2),
                                   render::terrain_color(*terrain));
        }
        draw_name(list, {px(11), size.y / 2}, name, size.x - px(12),
                  terrain != nullptr ? colors().text : colors().faint);
    });
    mark("row " + name);
    const bool clicked = ImGui::IsItemClicked();
    if (id != nullptr) {
        tooltip(name, standing_help(editor_, io::entry_name(*id)));
        flag_standing(editor_, io::entry_name(*id));
    } else {
        tooltip(name);
    }
    return clicked;
}

void SheetView::draw_cell(SheetPlace place, const Slack& slack, bool in_block) const {
    const CostKey key = sheet_.key_at(place);
    if (!key.exists()) {
        return;
    }
    const auto tunable = slack.shows ? tunable_at(key) : std::nullopt;
    const std::string limits = tunable ? slack_words(slack, *tunable) : "";
    const render::Box box = box_of(place).grown(-px(1));
    CostEntry entry;
    drawing(put_next_item(box), [&](render::DrawList& list) {
        entry = sheet_.entry_at(place);
        const render::Point size = box.size();
        const render::Point face{size.x, size.y - (slack.shows ? slack_height() : 0)};
        list.rounded_rectangle(
            {{}, size}, px(3),
            mix(cost_tint(key, entry.cost), colors().accent, in_block ? 0.3F : 0));
        draw_cell_number(list, face, entry);
        list.text({size.x / 2, face.y + px(3)}, limits,
                  {px(12), slack.table ? colors().accent : colors().faint, render::Font::semibold});
        if (entry.no_stop) {
            list.polygon({{0, 0}, {px(8), 0}, {0, px(8)}}, colors().problem);
        }
    });
    mark(key.name());
    if (tunable) {
        mark("slack of " + key_of(*tunable) + ": " + limits);
    }
    if (sheet_.refused() == key) {
        outline_box(box, colors().problem, px(2));
    }
    if (!sheet_.typing()) {
        tooltip(key.name() + ": " + (entry.cost ? to_string(*entry.cost) : "none"),
                entry.source + (entry.no_stop ? ". Crossed, but not stopped on" : "") +
                    ".\nClick and type, or drag sideways. \"-\" blocks, and Delete inherits. "
                    "Right-click for more.");
    }
}

void SheetView::draw_cursor() const {
    const SheetBlock block = sheet_.cursor().block();
    outline_box(box_of(block.first).united(box_of(block.last)).grown(-0.5F), colors().accent, 1);
    render::Box box = box_of(sheet_.cursor().at()).grown(-px(1));
    if (const auto& typing = sheet_.typing()) {
        const std::string words = typing->line.text();
        const render::Point room{std::max(box.size().x, text_width(words) + px(10)), box.size().y};
        box.min.x = std::min(box.min.x, view_.max.x - room.x);
        box.max = box.min + room;
        drawing(put_next_item(box), [&](render::DrawList& list) {
            const render::Point left{(room.x - text_width(words)) / 2, room.y / 2};
            const float caret = std::round(left.x + text_width(typing->line.before_caret()));
            list.rectangle({{}, room}, colors().field);
            list.rectangle({{left.x, px(2)}, {room.x - left.x, room.y - px(2)}},
                           colors().accent.faded(typing->line.is_selected() ? 0.4F : 0));
            list.text(
                left, words,
                {ImGui::GetFontSize(), colors().text, render::Font::regular, render::Anchor::left});
            list.rectangle({{caret, px(3)}, {caret + px(1), room.y - px(3)}}, colors().text);
        });
    }
    outline_box(box, colors().accent, px(2));
    expect_typing_at(box.min);
}

} // namespace rangelab::ui
