#pragma once

#include "editor/features.hpp"
#include "ui/workbench.hpp"

namespace rangelab::ui {
struct Landmark;
}

namespace rangelab::test {

/// A pool, unless `RANGELAB_TEST_NO_THREADS` is set.
std::size_t threads_under_test();

struct DriverOptions {
    render::Point size{1600, 900};
    float monitor_scale = 1;
    std::filesystem::path config_folder{}; ///< Empty to remember nothing.
    bool first_run = false;
    std::size_t threads = threads_under_test();
    std::function<void(editor::Host&)> adapt_host{}; ///< To play another kind of host.
};

/// The real interface with no window, worked by input events alone. Time is simulated. Widgets are
/// found by their landmarks; a call that cannot find one throws, and lists those there are.
/// Every call but `send` and `frame` returns once the interface has settled.
class Driver {
public:
    explicit Driver(const DriverOptions& options = {});
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver();

    editor::Editor& editor() { return editor_; }
    editor::Features& features() { return features_; }
    ui::Workbench& bench() { return bench_; }
    editor::Tab& tab() { return editor_.tab(); }
    const io::Map& map() { return editor_.map(); }
    const Scenario& scenario() { return editor_.scenario(); }
    /// Fails the test if there is none of that name.
    const Unit& unit(const char* name);
    const render::Readings& readings() { return editor_.picture().readings; }
    std::string& clipboard() { return clipboard_; }

    /// In a new tab.
    void load(io::Map map);
    void load(Scenario scenario) { load(io::Map{.scenario = std::move(scenario)}); }

    void send(const ui::InputEvent& event) { bench_.input().push(event); }
    /// One frame, a sixtieth of a second later.
    void frame();
    /// Draws until the input is used up and background work is done.
    void settle();
    void wait(editor::Seconds time);

    void move_to(render::Point pixel);
    void hover(Cell cell) { move_to(pixel_of(cell)); }
    void hover(std::string_view landmark) { move_to(find(landmark).centre()); }
    void press(ui::Button button = ui::Button::left);
    void release(ui::Button button = ui::Button::left);
    /// `place` is a cell or a landmark.
    template <class Place> void click(const Place& place, ui::Button button = ui::Button::left) {
        hover(place);
        press(button);
        release(button);
    }
    void drag(Cell from, Cell to);
    /// Holds these until the next call.
    void hold(editor::Modifiers modifiers);
    /// "Ctrl+Z".
    void key(std::string_view shortcut);
    void type(std::u32string_view characters);
    /// Clicks a field, replaces its text and presses Enter.
    void enter(std::string_view landmark, std::u32string_view characters);
    void enter(std::string_view landmark, std::string_view ascii);
    /// Clicks each in turn: a menu and its item, or a drop-down list and its entry.
    void choose(std::initializer_list<std::string_view> landmarks);

    render::Point pixel_of(Cell cell);
    /// The one drawn last, or in a popup, scrolled into sight. The way to a page or an overlay
    /// is clicked open first.
    render::Box find(std::string_view landmark);
    /// Whether some landmark's name, and so any text or label, holds `words`.
    bool shows(std::string_view words) const;
    const std::vector<ui::Landmark>& landmarks() const;

private:
    class NoPixels final : public ui::Renderer {
        ui::TextureHandle upload(std::size_t slot, std::int32_t width, std::int32_t height,
                                 std::span<const render::Rgba> texels) override;
        void fonts_changed() override;
    };

    editor::Host make_host();
    void open_way_to(std::string_view landmark);

    DriverOptions options_;
    std::string clipboard_;
    editor::Seconds now_{};
    NoPixels renderer_;
    editor::Editor editor_;
    editor::Features features_{editor_};
    ui::Workbench bench_{features_, renderer_};
};

} // namespace rangelab::test
