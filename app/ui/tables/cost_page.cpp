#include "ui/tables/cost_page.hpp"

#include "ui/game/sharing_widgets.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/imgui_compat.hpp"
#include "ui/kit/selectors.hpp"
#include "ui/tables/sheet_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace rangelab::ui {
namespace {

using editor::CostSheet;
using editor::SheetPlace;

/// A press on a cell. Moving sideways drags its number, and any other way selects a block.
struct CellGrab {
    enum class Kind : std::uint8_t { click, number, block };

    Kind kind = Kind::click;
    SheetPlace place{};
    editor::CostSetting at_press{};
    bool is_double = false;
};

struct CostPageState : editor::Tab::State {
    CellGrab grab;
    std::int32_t rows_in_sight = 1;
    bool wants_filter = false;
};

/// Hands the keyboard and the pointer to the sheet, for one frame.
class CostPage {
public:
    CostPage(Editor& editor, editor::Fitter& fitter)
        : editor_{editor}, fitter_{fitter}, state_{editor.tab().state<CostPageState>()},
          sheet_{editor}, id_{ImGui::GetID("cost table")},
          has_keyboard_{context().last_claim.widget == id_ && !context().text_had_keyboard &&
                        !is_dialog_open()} {}

    void draw() {
        take_keys();
        const bool shows_slack = fitter_.shows_slack && offers_slack();
        const SheetView::Slack slack{shows_slack, shows_slack ? fitter_.slack() : nullptr};
        const render::Point room{ImGui::GetContentRegionAvail().x,
                                 std::max(ImGui::GetContentRegionAvail().y, px(100))};
        const float row_height = px(22) + (slack.shows ? SheetView::slack_height() : 0);
        const render::Point corner{toggle_switch_width("Slack") + px(10), px(43)};
        const bool scrolls =
            corner.y + row_height * static_cast<float>(sheet_.rows().size()) > room.y;
        const SheetLayout layout{sheet_, room.x - (scrolls ? ImGui::GetStyle().ScrollbarSize : 0),
                                 corner, row_height};
        state_.rows_in_sight = std::max(1, static_cast<int>((room.y - corner.y) / row_height));

        ImGui::SetNextWindowContentSize(to_imgui(layout.size()));
        if (ImGui::BeginChild("costs", to_imgui(room), false,
                              ImGuiWindowFlags_HorizontalScrollbar)) {
            draw_sheet(SheetView{editor_, sheet_, layout}, slack);
        }
        ImGui::EndChild();
        if (has_keyboard_) {
            claim_keyboard();
        } else {
            sheet_.finish_typing();
        }
    }

private:
    bool offers_slack() const { return editor_.tab().variant_in_effect() == nullptr; }

    void take_keys() {
        const Context& own = context();
        if (own.ends_typing || ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
            ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
            sheet_.finish_typing();
        }
        if (!has_keyboard_ || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) ||
            editor_.document().in_gesture()) {
            return;
        }
        for (const editor::Shortcut keys : own.keystrokes) {
            if (own.last_claim.takes(keys)) {
                has_keyboard_ = sheet_.strike(keys, state_.rows_in_sight);
            }
        }
        sheet_.type(own.characters);
    }

    void claim_keyboard() const {
        const std::optional<CostSheet::Typing>& typing = sheet_.typing();
        const bool is_typing = typing.has_value();
        context().claim = {
            id_, [is_typing](editor::Shortcut keys) { return CostSheet::takes(keys, is_typing); },
            is_typing};
        if (typing && typing->line.text() != typing->original) {
            context().typing.emplace(typing->key.name(), typing->line.text());
        }
        const render::Box rim =
            render::Box{to_point(ImGui::GetItemRectMin()), to_point(ImGui::GetItemRectMax())}.grown(
                px(3));
        ImGui::GetWindowDrawList()->AddRect(to_imgui(rim.min), to_imgui(rim.max),
                                            packed(colors().accent), px(5));
        mark("The cost table has the keyboard");
    }

    void draw_sheet(const SheetView& view, const SheetView::Slack& slack) {
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
            ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
            has_keyboard_ &= ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows |
                                                    ImGuiHoveredFlags_AllowWhenBlockedByPopup |
                                                    ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
        }
        if (sheet_.empty()) {
            put_next_item({{view.corner().min.x, view.corner().max.y + px(4)}, {}});
            note("No terrain, tag or profile has that in its name.");
        } else {
            take_pointer(view);
            if (const auto line = view.draw(slack, has_keyboard_)) {
                select_line(*line);
            }
            if (const auto place = sheet_.cursor().take_move()) {
                view.scroll_to(*place);
            }
            draw_block_menu();
        }
        draw_corner(view.corner()); // Last, since the filter changes what is laid out.
    }

    void select_line(editor::SheetBlock line) {
        const SheetPlace at = sheet_.cursor().at();
        if (has_keyboard_ && context().modifiers.shift) {
            line.first = {std::min(line.first.row, at.row), std::min(line.first.column, at.column)};
            line.last = {std::max(line.last.row, at.row), std::max(line.last.column, at.column)};
        }
        sheet_.cursor().select(line);
        has_keyboard_ = true;
    }

    void take_pointer(const SheetView& view) {
        const bool released = ImGui::InvisibleButton("cells", to_imgui(put_next_item(view.body())));
        if (!ImGui::IsMousePosValid() || !(ImGui::IsItemHovered() || ImGui::IsItemActive())) {
            return;
        }
        const SheetPlace pointed = view.place_at(to_point(ImGui::GetMousePos()));
        CellGrab& grab = state_.grab;
        if (ImGui::IsItemActivated()) {
            grab = {.place = pointed,
                    .is_double = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
            grab.at_press = {sheet_.key_at(pointed), sheet_.entry_at(pointed).cost};
        } else if (ImGui::IsItemActive()) {
            drag_to(pointed);
        } else if (released && grab.kind == CellGrab::Kind::click) {
            click_cell(grab);
        } else if (ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
            if (!has_keyboard_ || !sheet_.cursor().block().contains(pointed)) {
                sheet_.cursor().move_to(pointed);
            }
            has_keyboard_ = true;
            ImGui::OpenPopup("block");
        }
    }

    void click_cell(const CellGrab& grab) {
        if (std::exchange(has_keyboard_, true) && context().modifiers.shift) {
            sheet_.cursor().extend_to(grab.place);
            return;
        }
        sheet_.cursor().move_to(grab.place);
        if (grab.is_double) {
            sheet_.edit_in_place(true);
        }
    }

    void drag_to(SheetPlace pointed) {
        CellGrab& grab = state_.grab;
        const editor::CostKey& key = grab.at_press.key;
        const render::Point moved = to_point(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0));
        if (grab.kind == CellGrab::Kind::click && length(moved) >= px(6)) {
            const bool is_sideways = key.exists() && std::abs(moved.x) > 2 * std::abs(moved.y);
            grab.kind = is_sideways ? CellGrab::Kind::number : CellGrab::Kind::block;
            sheet_.cursor().move_to(grab.place);
        }
        if (grab.kind == CellGrab::Kind::block) {
            sheet_.cursor().extend_to(pointed);
            has_keyboard_ = true;
        } else if (grab.kind == CellGrab::Kind::number) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
            const Cost cost = dragged_cost(grab.at_press.cost, moved.x, key.limits().least);
            if (cost != sheet_.entry_at(sheet_.cursor().at()).cost) {
                adjust_cost(editor_, {key, cost});
            }
        }
    }

    void draw_block_menu() const {
        if (!ImGui::BeginPopup("block")) {
            return;
        }
        if (menu_item("Copy", with_key_names("Ctrl+C"))) {
            sheet_.copy(editor::DecimalMark::point);
        }
        if (menu_item("Copy with decimal commas")) {
            sheet_.copy(editor::DecimalMark::comma);
        }
        if (menu_item("Paste", with_key_names("Ctrl+V"))) {
            sheet_.paste();
        }
        if (menu_item("Fill down", with_key_names("Ctrl+D"))) {
            sheet_.fill_down();
        }
        ImGui::Separator();
        if (menu_item("Block")) {
            sheet_.fill(Cost::blocked());
        }
        if (menu_item("Inherit", "Delete")) {
            sheet_.fill(std::nullopt);
        }
        if (const bool no_stop = sheet_.entry_at(sheet_.cursor().at()).no_stop;
            menu_item("Cross, but do not stop", {}, no_stop, sheet_.has_stops())) {
            sheet_.set_no_stop(!no_stop);
        }
        ImGui::EndPopup();
    }

    void draw_corner(render::Box corner) {
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(5), px(2)});
        ImGui::SetNextItemWidth(put_next_item(corner).x - px(6));
        draw_filter();
        if (offers_slack()) {
            put_next_item({{corner.min.x, corner.max.y - ImGui::GetFrameHeight() - px(1)}, {}});
            fitter_.shows_slack ^= toggle_switch("Slack", fitter_.shows_slack);
            tooltip("Shows how far each value can go before a check that now holds fails.");
        }
        ImGui::PopStyleVar();
    }

    void draw_filter() {
        if (std::exchange(state_.wants_filter, false)) {
            focus_next_field();
            has_keyboard_ = false;
        }
        std::string words = sheet_.filter();
        ImGui::PushStyleColor(ImGuiCol_FrameBg, packed(mix(colors().field, colors().accent,
                                                           words.empty() ? 0 : 0.35F)));
        const bool entered = live_text_field("Filter the costs", words, "Filter");
        ImGui::PopStyleColor();
        const bool is_active = ImGui::IsItemActive();
        const bool leaves = entered || (is_active && struck(editor::Key::down)) ||
                            (ImGui::IsItemDeactivated() && struck(editor::Key::tab));
        tooltip(with_key_names("Filter  (Ctrl+F)"),
                "Parts of the names of terrains and profiles: \"for hill cav\". Enter goes on to "
                "the table.");
        sheet_.set_filter(std::move(words));
        if (leaves) {
            release_active_widget();
            sheet_.move_to_start();
        }
        has_keyboard_ = leaves ? !sheet_.empty() : has_keyboard_ && !is_active;
    }

    Editor& editor_;
    editor::Fitter& fitter_;
    CostPageState& state_;
    CostSheet sheet_;
    ImGuiID id_;
    bool has_keyboard_;
};

} // namespace

void draw_cost_page(Editor& editor, editor::Fitter& fitter) {
    draw_sharing_header(editor);
    // Each map has a cursor and a scroll of its own.
    const Scope scope{static_cast<std::size_t>(editor.tab().id())};
    CostPage{editor, fitter}.draw();
}

void filter_cost_page(Editor& editor) {
    editor.show_page("Costs");
    editor.tab().state<CostPageState>().wants_filter = true;
    await_keyboard();
}

} // namespace rangelab::ui
