#include "editor/files/file_commands.hpp"
#include "editor/session/blank_map.hpp"
#include "maps/catalogue.hpp"
#include "ui/kit/region.hpp"
#include "ui/kit/thumbnail.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/workspace/workspace_parts.hpp"

namespace rangelab::ui {
namespace {

class WelcomeGallery {
public:
    void show() {
        open_ = true;
        if (cards_.empty()) {
            for (const maps::ShippedMap& shipped : maps::catalogue()) {
                cards_.push_back({&shipped, maps::shipped_map(shipped.id)});
            }
        }
    }

    void draw(Editor& editor) {
        const Card* chosen = nullptr;
        std::optional<std::size_t> pressed;
        dialog("Welcome to Rangelab", open_, 1080, [&] {
            scrolling("cards", std::clamp(ImGui::GetIO().DisplaySize.y - px(130), px(48), px(660)),
                      [&] {
                          draw_cards("One idea to a map. Each opens as a copy that you can change.",
                                     false, chosen);
                          draw_cards("The rules and costs of well-known games.", true, chosen);
                      });
            pressed = dialog_buttons(std::array<std::string, 3>{"New map...", "Open...", "Close"});
            open_ = !pressed && chosen == nullptr;
        });
        if (chosen != nullptr) {
            editor.attempt([&] { open_shipped(editor, chosen->shipped->id); });
            editor.use_tool("select");
        } else if (pressed && *pressed < 2) {
            editor.run(*pressed == 0 ? "file.new" : "file.open");
        }
    }

private:
    struct Card {
        const maps::ShippedMap* shipped;
        io::Map map;
        Thumbnail thumbnail{};
    };

    void draw_cards(std::string_view about, bool presets, const Card*& chosen) {
        note(about);
        const float gap = px(10);
        const float room = ImGui::GetContentRegionAvail().x + gap;
        const auto columns = static_cast<std::size_t>(std::max(1.0F, room / px(196)));
        const float width = std::max(px(32), std::floor(room / static_cast<float>(columns) - gap));
        std::size_t placed = 0;
        for (Card& card : cards_) {
            if (card.shipped->is_preset != presets) {
                continue;
            }
            if (placed++ % columns > 0) {
                ImGui::SameLine(0, gap);
            }
            chosen = draw_card(card, width) ? &card : chosen;
        }
        ImGui::Spacing();
    }

    static bool draw_card(Card& card, float width) {
        const Scope scope{card.shipped->id};
        const render::Point picture{width - px(8), std::round(width * 0.56F)};
        const render::Point size{width, picture.y + px(8) + ImGui::GetFrameHeight()};
        const render::Point corner = to_point(ImGui::GetCursorScreenPos());
        ImGui::BeginGroup();
        const bool clicked = ImGui::InvisibleButton("card", to_imgui(size));
        mark("demo " + std::string{card.shipped->id});
        const render::Rgba fill =
            mix(colors().raised, colors().accent, ImGui::IsItemHovered() ? 0.5F : 0);
        tooltip(card.shipped->title, card.map.caption);
        ImGui::SetCursorScreenPos(to_imgui(corner));
        drawing(size, [&](render::DrawList& list) {
            list.rounded_rectangle({{}, size}, px(6), fill);
            list.text({width / 2, size.y - ImGui::GetFrameHeight() / 2 - px(2)},
                      elided(card.shipped->title, picture.x),
                      {ImGui::GetFontSize(), colors().text});
        });
        ImGui::SetCursorScreenPos(to_imgui(corner + render::Point{px(4), px(4)}));
        const std::vector<Unit>& units = card.map.scenario.occupancy.units;
        card.thumbnail.draw(card.map.scenario, 0, picture,
                            units.empty() ? render::Who{} : units.front().id);
        ImGui::EndGroup();
        return clicked;
    }

    bool open_ = false;
    std::vector<Card> cards_;
};

/// A strip and not a dialog, so that the map and its range are the first thing that anyone sees.
void draw_welcome_banner(Editor& editor) {
    if (!editor.settings().first_run || !editor.tab().disposable) {
        return;
    }
    if (primary_button("Take the tour")) {
        editor.run("help.tour");
    }
    for (const char* id : {"help.welcome", "file.new", "help.commands"}) {
        continue_line(chip_width(editor.actions()[id].label), 6);
        action_button(editor, id);
    }
    align_right(ImGui::GetFrameHeight());
    editor.settings().first_run &= !icon_button("\u00d7", "Hide the welcome");
}

} // namespace

void install_welcome_gallery(Shell& shell) {
    Editor& editor = shell.editor;
    const auto gallery = std::make_shared<WelcomeGallery>();
    editor.actions().add(
        {.id = "help.welcome",
         .label = "Demo maps...",
         .menu = "File",
         .order = 130,
         .icon = icon::home,
         .shortcuts = {editor::shortcut("Ctrl+Shift+O")},
         .help = "The welcome gallery: a map for each idea and each style of game.",
         .run = [&editor, gallery] {
             editor.settings().first_run = false;
             gallery->show();
         }});
    shell.slots.banners.emplace_back([&editor] { draw_welcome_banner(editor); });
    shell.slots.windows.emplace_back([&editor, gallery] { gallery->draw(editor); });
}

} // namespace rangelab::ui
