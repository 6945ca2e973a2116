#include "harness/driver.hpp"

#include "ui/kit/imgui_compat.hpp"

#include <cstdlib>
#include <stdexcept>

namespace rangelab::test {

ui::TextureHandle Driver::NoPixels::upload(std::size_t slot, std::int32_t /*width*/,
                                           std::int32_t /*height*/,
                                           std::span<const render::Rgba> /*texels*/) {
    return ui::TextureHandle{slot + 1};
}

void Driver::NoPixels::fonts_changed() {
    ui::build_fonts_without_backend();
}

std::size_t threads_under_test() {
    return std::getenv("RANGELAB_TEST_NO_THREADS") != nullptr ? 0 : editor::Executor::usual_threads;
}

Driver::Driver(const DriverOptions& options) : options_{options}, editor_{make_host()} {
    editor_.settings().first_run = options_.first_run;
    ui::context().records_landmarks = true;
    settle();
}

Driver::~Driver() = default;

editor::Host Driver::make_host() {
    editor::Host host{options_.config_folder, [this] { return clipboard_; },
                      [this](const std::string& text) { clipboard_ = text; },
                      std::make_shared<editor::Executor>(options_.threads)};
    if (options_.adapt_host) {
        options_.adapt_host(host);
    }
    return host;
}

void Driver::load(io::Map map) {
    editor_.add_tab(std::move(map));
    settle();
}

const Unit& Driver::unit(const char* name) {
    const Unit* const found = find_by_id(scenario().occupancy.units, UnitId{name});
    if (found == nullptr) {
        throw std::runtime_error{std::string{"there is no unit called "} + name};
    }
    return *found;
}

void Driver::frame() {
    now_ += editor::Seconds{1.0 / 60};
    editor_.update(now_);
    bench_.frame({options_.size, options_.monitor_scale, now_});
}

void Driver::settle() {
    // A frame can start work whose result starts more, and Dear ImGui takes a few to place a
    // popup or give a field the keyboard.
    for (std::int32_t quiet = 0; quiet < 3;) {
        frame();
        editor::Executor& executor = editor_.executor();
        const bool stirring = !bench_.input().empty() || executor.is_busy() ||
                              executor.take_news() || ui::context().layout_moved;
        quiet = stirring ? 0 : quiet + 1;
        if (executor.has_threads()) { // Else it is for the frames to get the work done.
            executor.finish_all();
        }
    }
}

void Driver::wait(editor::Seconds time) {
    // Features are woken as often as they ask, as they are by the real loop.
    const editor::Seconds end = now_ + time;
    while (editor_.next_wake() && *editor_.next_wake() < end) {
        now_ = std::max(*editor_.next_wake(), now_ + editor::Seconds{0.01});
        editor_.update(now_);
    }
    now_ = std::max(now_, end);
    settle();
}

void Driver::move_to(render::Point pixel) {
    send(ui::PointerMoved{pixel});
    settle();
}

void Driver::press(ui::Button button) {
    send(ui::ButtonChanged{button, true});
    frame();
}

void Driver::release(ui::Button button) {
    send(ui::ButtonChanged{button, false});
    settle();
}

void Driver::drag(Cell from, Cell to) {
    hover(from);
    press();
    hover(to);
    release();
}

void Driver::hold(editor::Modifiers modifiers) {
    send(modifiers);
    frame();
}

void Driver::key(std::string_view shortcut) {
    const editor::Shortcut keys = editor::shortcut(shortcut);
    send(keys.modifiers);
    send(ui::KeyChanged{keys.key, true});
    send(ui::KeyChanged{keys.key, false});
    send(editor::Modifiers{});
    settle();
}

void Driver::type(std::u32string_view characters) {
    for (const char32_t character : characters) {
        send(ui::Typed{character});
    }
    settle();
}

void Driver::enter(std::string_view landmark, std::u32string_view characters) {
    click(landmark);
    key("Ctrl+A");
    key("Backspace");
    type(characters);
    key("Enter");
}

void Driver::enter(std::string_view landmark, std::string_view ascii) {
    enter(landmark, std::u32string{ascii.begin(), ascii.end()});
}

void Driver::choose(std::initializer_list<std::string_view> landmarks) {
    for (const std::string_view landmark : landmarks) {
        click(landmark);
    }
}

render::Point Driver::pixel_of(Cell cell) {
    return bench_.canvas_box().min +
           tab().camera.to_pixel(render::cell_centre(scenario().board.grid, cell));
}

const std::vector<ui::Landmark>& Driver::landmarks() const {
    return ui::context().landmarks;
}

void Driver::open_way_to(std::string_view landmark) {
    constexpr std::string_view page_prefix = "page ";
    if (landmark.starts_with("overlay.")) {
        click("More overlays");
    } else if (landmark.starts_with(page_prefix)) {
        const std::string_view page = landmark.substr(page_prefix.size());
        for (const editor::Workspace& workspace : editor::workspace_table()) {
            if (!editor_.side_panel().workspace().has_page(page) && workspace.has_page(page)) {
                click("workspace." + std::string{workspace.title});
            }
        }
        if (!shows(landmark)) {
            click("More pages");
        }
    }
}

render::Box Driver::find(std::string_view landmark) {
    const auto last_named = [&] {
        const ui::Landmark* found = nullptr;
        for (const ui::Landmark& mark : landmarks()) {
            if (mark.name == landmark && (found == nullptr || mark.in_popup || !found->in_popup)) {
                found = &mark;
            }
        }
        return found;
    };
    if (last_named() == nullptr) {
        open_way_to(landmark);
    }
    if (const ui::Landmark* hidden = last_named(); hidden != nullptr && !hidden->visible) {
        ui::context().reveal = landmark;
        settle();
    }
    if (const ui::Landmark* found = last_named(); found != nullptr && found->visible) {
        return found->box;
    }
    std::string message =
        "nothing in sight is called \"" + std::string{landmark} + "\". There are:";
    for (const ui::Landmark& mark : landmarks()) {
        message += " [" + mark.name + ']';
    }
    throw std::runtime_error{message};
}

bool Driver::shows(std::string_view words) const {
    return std::ranges::any_of(landmarks(), [&](const ui::Landmark& mark) {
        return mark.name.find(words) != std::string::npos;
    });
}

} // namespace rangelab::test
