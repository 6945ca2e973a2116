#include "ui/tables/cost_page.hpp"

#include "editor/tables/cost_table.hpp"
#include "editor/tables/table_edits.hpp"
#include "render/patterns.hpp"
#include "ui/game/sharing_widgets.hpp"
#include "ui/kit/fields.hpp"

namespace rangelab::ui {
namespace {

using editor::CostEntry;

/// Older releases of Dear ImGui allow 64 columns.
constexpr std::size_t profiles_at_once = 48;

struct CostPageState : editor::Tab::State {
    std::size_t first_profile = 0;
};

render::Rgba cost_tint(std::optional<Cost> cost) {
    constexpr double dearest_tinted = 5;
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

class CostTable {
public:
    CostTable(Editor& editor, editor::Fitter& fitter)
        : editor_{editor}, fitter_{fitter}, snapshot_{editor.tab().snapshot()},
          scenario_{snapshot_.scenario()}, tags_{editor::tags_in_use(scenario_)},
          shows_slack_{fitter.shows_slack && editor.tab().variant_in_effect() == nullptr},
          slack_{shows_slack_ ? fitter.slack() : nullptr} {
        const std::size_t first = std::min(editor.tab().state<CostPageState>().first_profile,
                                           scenario_.profiles.size() - 1);
        profiles_ = std::span{scenario_.profiles}.subspan(
            first, std::min(profiles_at_once, scenario_.profiles.size() - first));
    }

    void draw() {
        const std::size_t rows = scenario_.board.terrains.size() + tags_.size();
        const float pitch = row_pitch();
        const render::Point room = to_point(ImGui::GetContentRegionAvail());
        const auto columns = static_cast<float>(profiles_.size() + 1);
        const float gutter = 2 * ImGui::GetStyle().CellPadding.x;
        const float wanted_height =
            pitch * static_cast<float>(rows + 2) + ImGui::GetStyle().ScrollbarSize;
        const float scrollbar = wanted_height > room.y ? ImGui::GetStyle().ScrollbarSize : 0;
        column_width_ = std::floor(
            std::clamp((room.x - scrollbar - px(78)) / columns - gutter, px(34), px(76)));
        if (!ImGui::BeginTable("costs", static_cast<int>(profiles_.size()) + 2,
                               ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY,
                               {0, std::min(wanted_height, std::max(room.y, 4 * pitch))})) {
            return;
        }
        ImGui::TableSetupScrollFreeze(1, 1);
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, px(76));
        for (std::size_t column = 0; column <= profiles_.size(); ++column) {
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, column_width_);
        }
        draw_header();
        draw_move_row();
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(rows), pitch);
        while (clipper.Step()) {
            for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
                const auto position = static_cast<std::size_t>(line);
                const Scope scope{position};
                if (const auto& terrains = scenario_.board.terrains; position < terrains.size()) {
                    draw_terrain_row(terrains[position]);
                } else {
                    draw_tag_row(tags_[position - terrains.size()]);
                }
            }
        }
        ImGui::EndTable();
    }

private:
    float row_pitch() const {
        return ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().CellPadding.y +
               (shows_slack_ ? ImGui::GetStyle().ItemSpacing.y + slack_height() : 0);
    }
    static float slack_height() { return px(10); }

    void draw_slack(const analysis::Tunable& tunable) const {
        if (!shows_slack_) {
            return;
        }
        const std::string limits = !slack_ ? "..."
                                   : slack_->contains(tunable)
                                       ? editor::slack_text(slack_->at(tunable))
                                       : "";
        drawing({column_width_, slack_height()}, [&](render::DrawList& list) {
            list.text({column_width_ / 2, px(3)}, limits,
                      {px(12), slack_ ? colors().accent : colors().faint, render::Font::semibold});
        });
        mark("slack of " + key_of(tunable) + ": " + limits);
    }

    void column_title(const std::string& name, render::Rgba color) const {
        ImGui::TableNextColumn();
        drawing({column_width_, ImGui::GetFrameHeight()}, [&](render::DrawList& list) {
            const float size = px(12);
            list.text({column_width_ / 2, ImGui::GetFrameHeight() / 2},
                      render::elide_text(name, column_width_, size, render::Font::semibold),
                      {size, color, render::Font::semibold});
        });
    }

    void draw_header() const {
        const Unit* selected = editor_.tab().selected_unit();
        ImGui::TableNextRow();
        ImGui::TableNextColumn();
        if (editor_.tab().variant_in_effect() == nullptr) {
            fitter_.shows_slack ^= chip("Slack", fitter_.shows_slack);
            tooltip("Shows how far each value can go before a check that now holds fails.");
        }
        column_title("base", colors().faint);
        tooltip("The terrain's own cost, for profiles that have none for it.");
        for (const Profile& profile : profiles_) {
            const bool in_use = selected != nullptr && selected->profile == profile.id;
            column_title(profile.id.text(), in_use ? colors().accent : colors().text);
            tooltip(profile.id.text(),
                    (profile.extends ? "Extends " + profile.extends->text() + ". " : "") +
                        standing_help(editor_, io::entry_name(profile.id)));
            flag_standing(editor_, io::entry_name(profile.id));
        }
    }

    static void row_title(const std::string& name, render::Rgba color, std::string_view help = {}) {
        ImGui::AlignTextToFramePadding();
        text(elided(name, ImGui::GetContentRegionAvail().x), color);
        tooltip(name, help);
    }

    std::optional<CostInput> entry_field(const std::string& row_name, const Profile& profile,
                                         const CostEntry& entry, CostField options) const {
        ImGui::TableNextColumn();
        ImGui::SetNextItemWidth(column_width_);
        options.may_clear = true;
        options.faint = !entry.is_own;
        const auto input =
            optional_cost_field(row_name + " for " + profile.id.text(), entry.cost, options);
        const render::Point corner = to_point(ImGui::GetItemRectMin());
        if (entry.no_stop) {
            ImGui::GetWindowDrawList()->AddTriangleFilled(
                to_imgui(corner), to_imgui(corner + render::Point{px(8), 0}),
                to_imgui(corner + render::Point{0, px(8)}), packed(colors().problem));
        }
        tooltip(entry.source + (entry.no_stop ? ". Crossed, but not stopped on." : ""),
                "Drag, or click and type. \"-\" blocks; nothing inherits. Right click for more.");
        return input;
    }

    void draw_move_row() const {
        ImGui::TableNextRow();
        ImGui::TableNextColumn();
        row_title("Move", colors().faint);
        ImGui::TableNextColumn();
        for (const Profile& profile : profiles_) {
            if (const auto input = entry_field(
                    "move", profile,
                    in_variant(editor::move_entry(scenario_, profile),
                               editor_.tab().variant_in_effect(), profile.id),
                    {.may_block = false, .fill = mix(colors().field, colors().accent, 0.18F)})) {
                set_move_entry(editor_, profile.id, input->cost);
            }
            draw_slack({profile.id});
        }
    }

    void draw_entry_menu(const Profile& profile, const Terrain& terrain,
                         const CostEntry& entry) const {
        if (!ImGui::BeginPopupContextItem(literal(profile.id.text()).c_str())) {
            return;
        }
        if (menu_item("Block")) {
            set_cost_entry(editor_, profile.id, terrain.id, Cost::blocked());
        }
        if (menu_item("Inherit", {}, false, entry.is_own)) {
            set_cost_entry(editor_, profile.id, terrain.id, std::nullopt);
        }
        if (menu_item("Cross, but do not stop", {}, entry.no_stop)) {
            set_no_stop(editor_, profile.id, terrain.id, !entry.no_stop);
        }
        ImGui::EndPopup();
    }

    void draw_terrain_row(const Terrain& terrain) const {
        ImGui::TableNextRow();
        ImGui::TableNextColumn();
        const float height = ImGui::GetFrameHeight();
        drawing({px(6), height}, [&](render::DrawList& list) {
            list.rounded_rectangle({{0, px(3)}, {px(6), height - px(3)}}, px(2),
                                   render::terrain_color(terrain));
        });
        ImGui::SameLine(0, px(5));
        row_title(terrain.id.text(), colors().text,
                  standing_help(editor_, io::entry_name(terrain.id)));
        flag_standing(editor_, io::entry_name(terrain.id));
        ImGui::TableNextColumn();
        ImGui::SetNextItemWidth(column_width_);
        if (const auto cost =
                cost_field("cost of " + terrain.id.text(), terrain.cost,
                           {.least = Cost::from_ticks(1), .fill = cost_tint(terrain.cost)})) {
            set_member(editor_, terrain.id, &Terrain::cost, *cost);
        }
        tooltip("The terrain's own cost", "Drag, or click and type. \"-\" blocks.");
        for (const Profile& profile : profiles_) {
            const CostEntry entry =
                in_variant(editor::cost_entry(scenario_, profile, terrain),
                           editor_.tab().variant_in_effect(), profile.id, terrain.id);
            if (const auto input =
                    entry_field(terrain.id.text(), profile, entry,
                                {.least = Cost::from_ticks(1), .fill = cost_tint(entry.cost)})) {
                set_cost_entry(editor_, profile.id, terrain.id, input->cost);
            }
            draw_entry_menu(profile, terrain, entry);
            draw_slack({profile.id, terrain.id});
        }
    }

    void draw_tag_row(const Tag& tag) const {
        ImGui::TableNextRow(0, row_pitch());
        ImGui::TableNextColumn();
        row_title("tag " + tag.text(), colors().faint);
        ImGui::TableNextColumn();
        for (const Profile& profile : profiles_) {
            const CostEntry entry = editor::cost_entry(scenario_, profile, tag);
            if (const auto input =
                    entry_field("tag " + tag.text(), profile, entry,
                                {.least = Cost::from_ticks(1), .fill = cost_tint(entry.cost)})) {
                set_cost_entry(editor_, profile.id, tag, input->cost);
            }
        }
    }

    Editor& editor_;
    editor::Fitter& fitter_;
    Snapshot snapshot_;
    const Scenario& scenario_;
    std::vector<Tag> tags_;
    bool shows_slack_;
    std::shared_ptr<const editor::Fitter::SlackTable> slack_;
    std::span<const Profile> profiles_;
    float column_width_ = 0;
};

} // namespace

void draw_cost_page(Editor& editor, editor::Fitter& fitter) {
    draw_sharing_header(editor);
    if (const std::vector<Profile>& profiles = editor.scenario().profiles;
        profiles.size() > profiles_at_once) {
        std::size_t& first = editor.tab().state<CostPageState>().first_profile;
        row("Profiles from");
        first =
            choice_field("Profiles from", profiles[std::min(first, profiles.size() - 1)].id.text(),
                         profiles.size(),
                         [&](std::size_t position) { return profiles[position].id.text(); })
                .value_or(first);
    } else {
        editor.tab().state<CostPageState>().first_profile = 0;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(2), px(1)});
    CostTable{editor, fitter}.draw();
    ImGui::PopStyleVar();
}

} // namespace rangelab::ui
