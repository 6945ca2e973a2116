#include "editor/session/editor.hpp"

#include "editor/session/blank_map.hpp"
#include "maps/catalogue.hpp"

namespace rangelab::editor {

Feature::Feature(Editor& editor) : editor_{editor} {
    editor.features_.push_back(this);
}

Feature::~Feature() {
    std::erase(editor_.features_, this);
}

Tool::Tool(Editor& editor, ToolInfo info) : Feature{editor}, info_{std::move(info)} {
    std::erase(editor.features_, this); // Its hooks run only while it is the current tool.
    editor.tools_.push_back(this);
    editor.tool_ = editor.tools_.front();
    if (info_.order != 0) {
        editor.actions().add(
            {.id = "tool." + info_.id,
             .label = info_.label,
             .menu = "Tools",
             .order = info_.order,
             .icon = info_.icon,
             .shortcuts = std::vector(info_.shortcut.key == Key::none ? 0 : 1, info_.shortcut),
             .help = info_.help,
             .run = [this, &editor] { editor.use_tool(info_.id); },
             .checked = [this, &editor] { return &editor.tool() == this; }});
    }
}

Editor::Editor(Host host)
    : host_{std::move(host)}, settings_{load_settings(host_.config_folder)}, live_{executor()} {
    add_tab(maps::shipped_map(maps::catalogue().front().id)).disposable = true;
    before_preview_ = Stage{document().snapshot(), tab().view};
    picture_ = Picture{*before_preview_};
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

void Editor::set_typing(Typing typing) {
    for (const std::unique_ptr<Tab>& other : tabs_) {
        other->typing.clear();
    }
    if (!tab().in_sandbox()) {
        tab().typing = std::move(typing);
    }
}

void Editor::end_adjusting() {
    if (std::exchange(adjusting_, false)) {
        document().commit();
    }
}

void Editor::use_tool(std::string_view id) {
    const auto found =
        std::ranges::find_if(tools_, [&](const auto& t) { return t->info().id == id; });
    if (found == tools_.end()) {
        throw std::logic_error{"no tool is called " + std::string{id}};
    }
    if (*found != tool_) {
        let_go();
        tool_->cancel();
        tool_ = *found;
    }
}

void Editor::for_each_feature(const std::function<void(Feature&)>& hook) {
    attempt_quietly([&] { hook(*tool_); });
    for (Feature* feature : features_) {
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
    const std::string failure = failure_of(work);
    if (!failure.empty()) {
        ask({.title = "That did not work", .text = failure});
    }
    return failure.empty();
}

bool Editor::attempt_quietly(const std::function<void()>& work) {
    const std::string failure = failure_of(work);
    if (!failure.empty()) {
        warn(failure);
    }
    return failure.empty();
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

void Editor::with_clipboard(const std::function<void(const std::string&)>& use) const {
    const auto deliver = [this, use] { use(host_.read_clipboard ? host_.read_clipboard() : ""); };
    if (host_.fetch_clipboard) {
        host_.fetch_clipboard(deliver);
    } else {
        deliver();
    }
}

void Editor::request_file(FileRequest request) {
    file_request_ = std::move(request);
    request_frame();
}

void Editor::show_page(std::string_view title) {
    side_panel_.show(title);
    settings_.collapsed.erase("right");
    chrome = chrome == Chrome::no_panels ? Chrome::full : chrome;
}

bool Editor::shows_side_panel() const {
    const auto folded = settings_.collapsed.find("right");
    return chrome == Chrome::full && (folded == settings_.collapsed.end() || !folded->second);
}

bool Editor::shows_page(std::string_view title) const {
    return shows_side_panel() && side_panel_.page() == title;
}

std::optional<Seconds> Editor::next_wake() const {
    // Without threads, work gets on only in `update`.
    return !executor().has_threads() && executor().is_busy() ? now_ : next_wake_;
}

void Editor::wake_in(Seconds delay) {
    next_wake_ = std::min(now_ + delay, next_wake_.value_or(now_ + delay));
}

void Editor::update(Seconds now) {
    now_ = now;
    next_wake_.reset();
    closed_tabs_.clear();
    executor().begin_frame();
    if (executor().take_news()) {
        request_frame();
    }
    for (std::string& failure : executor().take_failures()) {
        warn(std::move(failure));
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
    return std::exchange(wants_frame_, false) || !picture_is_current();
}

bool Editor::picture_is_current() const {
    return picture_->origin.tab == tab().id() && picture_->origin.revision == document().revision();
}

bool Editor::is_in_sight(const Unit& unit) const {
    const TeamId& viewer = picture_->origin.seen_by;
    return !unit.hidden || viewer.empty() || scenario().occupancy.are_allies(viewer, unit.team);
}

bool Editor::shows_document(Preview preview) const {
    return picture_is_current() && !picture_->origin.scene_overrides &&
           picture_->origin.preview == preview;
}

void Editor::compose() {
    tab().repair_references();
    Stage stage{tab().snapshot(), tab().view, {tab().id(), document().revision()}};
    if (tab().variant_in_effect() != nullptr) {
        stage.origin.variant = tab().variant;
    }
    stage.view.target = tool_->info().aims && tab().hovered ? tab().hovered : tab().pinned;
    for_each_feature([&](Feature& feature) { feature.stage_document(stage.view); });
    for_each_feature([&](Feature& feature) { feature.stage_scene(stage); });
    for_each_feature([&](Feature& feature) { feature.stage_viewpoint(stage); });
    before_preview_ = stage;
    for_each_feature([&](Feature& feature) { feature.stage_preview(stage); });

    live_.update(stage.snapshot, stage.view);
    Picture picture{std::move(stage), live_.readings()};
    for_each_feature([&](Feature& feature) { feature.annotate(picture); });
    picture_ = std::move(picture);
}

} // namespace rangelab::editor
