#include "monkey.hpp"

#include "ui/kit/context.hpp"

namespace rangelab::test {
namespace {

using editor::Key;
using ui::Button;

render::Box whole_window() {
    return {{}, ui::to_point(ImGui::GetIO().DisplaySize)};
}

} // namespace

void Monkey::act() {
    const bool in_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    const std::int32_t roll = dice_.between(1, 100);
    if (std::ranges::count(ui_.landmarks(), "File name", &ui::Landmark::name) > 0) {
        answer_file_picker();
    } else if (ImGui::GetIO().WantTextInput && roll <= 70) {
        type_something();
    } else if (in_popup && roll > 85) {
        strike({dice_.one_of({Key::escape, Key::escape, Key::enter})});
    } else if (roll <= (in_popup ? 75 : 28)) {
        click_widget();
    } else if (roll <= 60) {
        use_canvas();
    } else if (roll <= 80) {
        strike_shortcut();
    } else if (roll <= 83) {
        search_for_command();
    } else if (roll <= 88) {
        click_anywhere();
    } else if (roll <= 92) {
        strike_any_key();
    } else {
        leave_half_done();
    }
    catch_up();
}

void Monkey::click_widget() {
    std::vector<render::Box> boxes;
    for (const ui::Landmark& landmark : ui_.landmarks()) {
        if (landmark.visible) {
            boxes.push_back(landmark.box);
        }
    }
    if (boxes.empty()) {
        return;
    }
    // A dialog is drawn last, and nothing behind it answers.
    const std::size_t among = ui::context().dialog_shown
                                  ? dice_.below(std::min<std::size_t>(boxes.size(), 40)) + 1
                                  : boxes.size();
    const render::Point target = point_in(boxes[boxes.size() - 1 - dice_.below(among)]);
    if (dice_.percent(85)) {
        click_at(target, dice_.percent(92) ? Button::left : Button::right);
        return;
    }
    ui_.send(ui::PointerMoved{target});
    ui_.send(ui::ButtonChanged{Button::left, true});
    ui_.send(ui::PointerMoved{point_in(render::Box{target, target}.grown(120))});
    ui_.send(ui::ButtonChanged{Button::left, false});
}

void Monkey::click_anywhere() {
    const render::Point target = point_in(whole_window());
    click_at(target, dice_.one_of({Button::left, Button::right, Button::middle}));
}

void Monkey::use_canvas() {
    const auto place = [&] {
        return dice_.percent(85) ? ui_.pixel_of(dice_.cell_in(ui_.scenario().board.bounds()))
                                 : point_in(ui_.bench().canvas_box());
    };
    ui_.send(any_modifiers());
    ui_.send(ui::PointerMoved{place()});
    if (dice_.percent(10)) {
        ui_.send(ui::Scrolled{{0, static_cast<float>(dice_.between(-6, 6))}});
        return;
    }
    const Button button =
        dice_.percent(85) ? Button::left : dice_.one_of({Button::right, Button::middle});
    ui_.send(ui::ButtonChanged{button, true});
    if (dice_.percent(50)) {
        ui_.send(ui::PointerMoved{place()});
    }
    ui_.send(ui::ButtonChanged{button, false});
}

void Monkey::strike_shortcut() {
    std::vector<editor::Shortcut> keys;
    for (const editor::Action& action : ui_.editor().actions().all()) {
        if (!action.shortcuts.empty() && action.is_enabled()) {
            // Tools are where the editing is, so they come up more often.
            keys.insert(keys.end(), action.menu == "Tools" ? 3 : 1, action.shortcuts.front());
        }
    }
    strike(dice_.pick(keys));
}

void Monkey::strike_any_key() {
    const std::int32_t code = dice_.percent(60) ? dice_.between('A', 'Z')
                                                : dice_.between(static_cast<int>(Key::escape),
                                                                static_cast<int>(Key::f12));
    strike({static_cast<Key>(code), any_modifiers()});
}

void Monkey::search_for_command() {
    const auto& actions = ui_.editor().actions().all();
    const std::string label = actions[dice_.below(actions.size())].label;
    strike(editor::shortcut("Ctrl+Shift+P"));
    catch_up();
    catch_up();
    if (ui_.shows("Commands")) {
        type(std::u32string{label.begin(), label.end()});
        strike({Key::enter});
    }
}

void Monkey::type_something() {
    if (dice_.percent(85)) {
        strike(editor::shortcut("Ctrl+A"));
    }
    type(dice_.one_of<std::u32string_view>(
        {U"0",         U"1",      U"2",       U"3",           U"7",       U"12",
         U"2.5",       U"-1",     U"0.00001", U"99999999999", U"blocked", U"x",
         U" ",         U"red",    U"forest",  U"%s%n",        U"##id",    U"\"<&>\\",
         U"Éclaireur", U"Лучник", U"Οπλίτης", U"\U0001F409"}));
    if (dice_.percent(80)) {
        strike({dice_.one_of({Key::enter, Key::enter, Key::enter, Key::tab, Key::escape})});
    }
}

/// What comes next then finds a button or key held, the pointer gone, or time passed.
void Monkey::leave_half_done() {
    switch (dice_.between(0, 6)) {
    case 0:
    case 1:
        ui_.send(ui::PointerMoved{point_in(ui_.bench().canvas_box())});
        ui_.send(ui::ButtonChanged{Button::left, true});
        break;
    case 2:
        ui_.send(ui::PointerMoved{point_in(whole_window().grown(200))});
        break;
    case 3:
        ui_.send(ui::PointerMoved{});
        break;
    case 4:
        ui_.send(ui::KeyChanged{Key::space, dice_.percent(10)});
        break;
    case 5:
        ui_.send(ui::Scrolled{point_in({{-3, -3}, {3, 3}})});
        break;
    default:
        ui_.wait(editor::Seconds{1});
    }
}

/// Left to chance, the picker could wander off and write over anything.
void Monkey::answer_file_picker() {
    const auto field = std::ranges::find(ui_.landmarks(), "File name", &ui::Landmark::name);
    if (!field->visible || !ImGui::GetIO().WantTextInput || dice_.percent(30)) {
        strike({Key::escape});
        return;
    }
    const char* name =
        dice_.one_of({"one", "one.json", "two.json", "out.png", "out.svg", "absent/x"});
    strike(editor::shortcut("Ctrl+A"));
    type((folder_.path() / name).u32string());
    strike({Key::enter});
}

render::Point Monkey::point_in(render::Box box) {
    const float across = static_cast<float>(dice_.between(1, 999)) / 1000;
    const float down = static_cast<float>(dice_.between(1, 999)) / 1000;
    return box.min + render::Point{box.size().x * across, box.size().y * down};
}

editor::Modifiers Monkey::any_modifiers() {
    return {dice_.percent(12), dice_.percent(15), dice_.percent(5)};
}

void Monkey::click_at(render::Point point, Button button) {
    ui_.send(ui::PointerMoved{point});
    ui_.send(ui::ButtonChanged{button, true});
    ui_.send(ui::ButtonChanged{button, false});
}

void Monkey::strike(editor::Shortcut keys) {
    ui_.send(keys.modifiers);
    ui_.send(ui::KeyChanged{keys.key, true});
    ui_.send(ui::KeyChanged{keys.key, false});
    ui_.send(editor::Modifiers{});
}

void Monkey::type(std::u32string_view text) {
    for (const char32_t character : text) {
        ui_.send(ui::Typed{character});
    }
}

/// Waiting for background work makes a seed do the same again, as far as threads allow.
void Monkey::catch_up() {
    do {
        ui_.frame();
    } while (!ui_.bench().input().empty());
    ui_.editor().executor().finish_all();
}

} // namespace rangelab::test
