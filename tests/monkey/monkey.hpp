#pragma once

#include "harness/driver.hpp"
#include "support/places.hpp"
#include "support/random_scenario.hpp"

namespace rangelab::test {

/// Works the interface at random: clicks, drags, keys, text and the wheel. It favours widgets and
/// shortcuts that exist, so that it gets deep into the program, and also hits where there are none.
/// Files are opened and saved in `folder` and nowhere else.
class Monkey {
public:
    Monkey(Driver& ui, const TempFolder& folder, std::uint64_t seed)
        : ui_{ui}, folder_{folder}, dice_{seed} {}

    /// One click, keystroke, drag or the like, and the frames that it takes.
    void act();

private:
    void click_widget();
    void click_anywhere();
    void use_canvas();
    void strike_shortcut();
    void strike_any_key();
    void search_for_command();
    void type_something();
    void leave_half_done();
    void answer_file_picker();

    render::Point point_in(render::Box box);
    editor::Modifiers any_modifiers();
    void click_at(render::Point point, ui::Button button = ui::Button::left);
    void strike(editor::Shortcut keys);
    void type(std::u32string_view text);
    void catch_up();

    Driver& ui_;
    const TempFolder& folder_;
    Dice dice_;
};

} // namespace rangelab::test
