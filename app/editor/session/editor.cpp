#include "editor/session/editor.hpp"

#include "editor/basic_actions.hpp"
#include "editor/session/blank_map.hpp"
#include "editor/tools/basic_tools.hpp"
#include "maps/catalogue.hpp"

namespace rangelab::editor {

Editor::Editor(Host host)
    : host_{std::move(host)}, settings_{load_settings(host_.config_folder)},
      work_signal_{std::make_shared<WorkSignal>()}, live_{work_signal_} {
    work_signal_->wake = host_.wake;
    add_basic_tools(*this);
    add_tab(maps::shipped_map(maps::catalogue().front().id)).disposable = true;
    add_basic_actions(*this);
    picture_ = Picture{document().snapshot(), tab().view};
}

Editor::~Editor() {
    // Later features may refer to earlier ones, and any of them to the tabs.
    tools_.clear();
    while (!features_.empty()) {
        features_.pop_back();
    }
}

Tab* Editor::find_tab(TabId id) const {
    const auto found = std::ranges::find(tabs_, id, [](const auto& tab) { return tab->id(); });
    return found == tabs_.end() ? nullptr : found->get();
}

Tab& Editor::add_tab(io::Map map) {
    Tab& added = *tabs_.emplace_back(std::make_unique<Tab>(TabId{++tabs_opened_}, std::move(map)));
    Tab* const previous = current_;
    switch_to(added.id());
    if (previous != nullptr) {
        added.view.overlays = previous->view.overlays;
        added.view.grid_lines = previous->view.grid_lines;
        added.view.hide_start = previous->view.hide_start;
        added.view.legend = previous->view.legend;
        if (previous->disposable && previous->authored().history().size() == 0 && !previous->file) {
            remove_tab(previous->id());
        }
    }
    return added;
}

void Editor::switch_to(TabId id) {
    if (Tab* const chosen = find_tab(id); chosen != nullptr && chosen != current_) {
        if (current_ != nullptr) {
            let_go();
            tool_->cancel();
            point(std::nullopt);
        }
        current_ = chosen;
        request_frame();
    }
}

void Editor::remove_tab(TabId id) {
    Tab* const leaving = find_tab(id);
    if (leaving == nullptr) {
        return;
    }
    leaving->disposable = false;
    if (tabs_.size() == 1) {
        add_tab(blank_map({})).disposable = true;
    }
    for_each_feature([&](Feature& feature) { feature.closing(*leaving); });
    const auto slot = std::ranges::find(tabs_, leaving, &std::unique_ptr<Tab>::get);
    if (leaving == current_) {
        switch_to((*(slot == tabs_.begin() ? slot + 1 : slot - 1))->id());
    }
    closed_tabs_.push_back(std::move(*slot));
    tabs_.erase(slot);
    request_frame();
}

bool Editor::edit(const std::string& label, const MapChange& change) {
    end_adjusting();
    return attempt_quietly([&] { document().edit(label, change); });
}

void Editor::adjust(const std::string& label, const MapChange& change) {
    if (!document().in_gesture()) {
        document().begin_gesture(label);
        adjusting_ = true;
    }
    attempt_quietly([&] { document().edit(label, change); });
}

void Editor::end_adjusting() {
    if (std::exchange(adjusting_, false)) {
        document().commit();
    }
}

Tool& Editor::adopt_tool(std::unique_ptr<Tool> tool) {
    Tool& added = *tools_.emplace_back(std::move(tool));
    const ToolInfo& info = added.info();
    if (info.order != 0) {
        actions_.add(
            {.id = "tool." + info.id,
             .label = info.label,
             .menu = "Tools",
             .order = info.order,
             .icon = info.icon,
             .shortcuts = std::vector(info.shortcut.key == Key::none ? 0 : 1, info.shortcut),
             .help = info.help,
             .run = [this, &info] { use_tool(info.id); },
             .checked = [this, &added] { return tool_ == &added; }});
    }
    tool_ = tools_.front().get();
    return added;
}

void Editor::use_tool(std::string_view id) {
    const auto found =
        std::ranges::find_if(tools_, [&](const auto& t) { return t->info().id == id; });
    if (found == tools_.end()) {
        throw std::logic_error{"no tool is called " + std::string{id}};
    }
    if (found->get() != tool_) {
        let_go();
        tool_->cancel();
        tool_ = found->get();
    }
}

Feature& Editor::find_feature(const std::function<bool(const Feature&)>& matches) const {
    for (const std::unique_ptr<Feature>& feature : features_) {
        if (matches(*feature)) {
            return *feature;
        }
    }
    for (const std::unique_ptr<Tool>& tool : tools_) {
        if (matches(*tool)) {
            return *tool;
        }
    }
    throw std::logic_error{"a feature was used before it was added"};
}

void Editor::for_each_feature(const std::function<void(Feature&)>& hook) {
    attempt_quietly([&] { hook(*tool_); });
    for (const std::unique_ptr<Feature>& feature : features_) {
        attempt_quietly([&] { hook(*feature); });
    }
}

void Editor::point(const std::optional<Pointer>& pointer) {
    if (!pointer) {
        release();
    }
    const bool moved = std::exchange(pointer_, pointer) != pointer;
    const bool on_board = pointer && scenario().board.bounds().contains(pointer->cell);
    tab().hovered = on_board ? std::optional{pointer->cell} : std::nullopt;
    tab().last_hovered = on_board ? tab().hovered : tab().last_hovered;
    if (pressed_ && moved) {
        attempt_quietly([&] { tool_->drag(*pointer); });
    }
}

void Editor::press() {
    let_go();
    if (const std::optional<Pointer> at = pointer_) {
        tab().repair_references();
        pressed_ = true;
        attempt_quietly([&] { tool_->press(*at); });
    }
}

void Editor::release() {
    if (std::exchange(pressed_, false)) {
        const Pointer at = *pointer_;
        attempt_quietly([&] { tool_->release(at); });
        document().commit();
    }
}

void Editor::let_go() {
    release();
    end_adjusting();
}

bool Editor::cancel_gesture() {
    const bool under_way = pressed_ || document().in_gesture();
    pressed_ = false;
    adjusting_ = false;
    if (under_way) {
        tool_->cancel();
        document().roll_back();
    }
    return under_way;
}

void Editor::run(const Action& action) {
    if (action.is_enabled()) {
        let_go();
        attempt(action.run);
        request_frame();
    }
}

bool Editor::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        ask({.title = "That did not work", .text = error.what()});
    } catch (const std::bad_alloc&) {
        ask({.title = "That did not work", .text = "There is not enough memory."});
    }
    return false;
}

bool Editor::attempt_quietly(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        warn(error.what());
        return false;
    }
}

void Editor::post(Notice notice) {
    constexpr std::size_t most_notices = 4;
    notice.until = now_ + Seconds{notice.is_problem ? 8 : 4};
    std::erase_if(notices_, [&](const Notice& shown) { return shown.text == notice.text; });
    if (notices_.size() == most_notices) {
        notices_.erase(notices_.begin());
    }
    notices_.push_back(std::move(notice));
    request_frame();
}

void Editor::ask(Question question) {
    questions_.push_back(std::move(question));
    request_frame();
}

void Editor::answer(std::size_t position) {
    const Answer chosen = questions_.front().answers.at(position);
    questions_.pop_front();
    if (chosen.run) {
        attempt(chosen.run);
    }
    request_frame();
}

void Editor::request_file(FileRequest request) {
    file_request_ = std::move(request);
    request_frame();
}

void Editor::wake_in(Seconds delay) {
    next_wake_ = std::min(now_ + delay, next_wake_.value_or(now_ + delay));
}

void Editor::update(Seconds now) {
    now_ = now;
    next_wake_.reset();
    closed_tabs_.clear();
    if (work_signal_->has_news.exchange(false)) {
        request_frame();
    }
    if (std::erase_if(notices_, [&](const Notice& notice) { return notice.until <= now; }) > 0) {
        request_frame();
    }
    for (const Notice& notice : notices_) {
        wake_in(notice.until - now);
    }
    tab().repair_references();
    for_each_feature([](Feature& feature) { feature.update(); });
}

bool Editor::take_frame_request() {
    return std::exchange(wants_frame_, false) ||
           composed_ != std::pair{tab().id(), document().revision()};
}

void Editor::compose() {
    tab().repair_references();
    composed_ = {tab().id(), document().revision()};
    Stage stage{document().snapshot(), tab().view};
    stage.view.target = tool_->info().aims && tab().hovered ? tab().hovered : tab().pinned;
    for_each_feature([&](Feature& feature) { feature.stage(stage); });
    attempt_quietly([&] { live_.update(stage.snapshot, stage.view); });
    Picture picture{stage.snapshot, stage.view, live_.readings()};
    for_each_feature([&](Feature& feature) { feature.annotate(picture); });
    picture_ = std::move(picture);
}

} // namespace rangelab::editor
