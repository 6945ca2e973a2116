#pragma once

#include "editor/jobs/live_readings.hpp"
#include "editor/session/action.hpp"
#include "editor/session/feature.hpp"
#include "editor/session/prompts.hpp"
#include "editor/session/tab.hpp"
#include "editor/session/workspaces.hpp"

namespace rangelab::editor {

/// What the editor needs from the window system. Tests give it stand-ins.
struct Host {
    std::filesystem::path config_folder{}; ///< Empty to remember nothing.
    std::function<std::string()> read_clipboard{};
    std::function<void(const std::string&)> write_clipboard{};
    std::shared_ptr<Executor> executor = std::make_shared<Executor>();
    /// The system's file dialog. True if it takes the request; else our own picker does.
    std::function<bool(const FileRequest&)> choose_file{};
    /// Where the clipboard answers late: calls back once `read_clipboard` has its text.
    std::function<void(std::function<void()>)> fetch_clipboard{};
    /// The text of rangelab.html, if there is one to share maps in. May throw `Error`.
    std::function<std::string()> read_page{};
    std::string page_address{};   ///< Where that page is open, if it is.
    bool has_command_key = false; ///< Whether Ctrl and Alt go by a Mac's names.
    /// The host calls `RecoveryKeeper::resume`, so the user is not asked at the start.
    bool resumes_unasked = false;
};

/// How much of the interface surrounds the canvas.
enum class Chrome : std::uint8_t { full, no_panels, none };

struct Notice {
    std::string text;
    bool is_problem = false;
    Seconds until{};
};

/// What every feature works on: the open maps, the actions, the input and the frame. There is
/// always a current tab, and with `Features` a current tool. For the UI thread only.
class Editor {
public:
    /// Starts with the demo map.
    explicit Editor(Host host);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    const Host& host() const { return host_; }
    Settings& settings() { return settings_; }
    ActionTable& actions() { return actions_; }
    Executor& executor() const { return *host_.executor; }

    // Tabs.
    Tab& tab() const { return *current_; }
    const std::vector<std::unique_ptr<Tab>>& tabs() const { return tabs_; }
    Tab* find_tab(TabId id) const;
    /// Makes it the current one. Throws `Error` if the map is not valid.
    Tab& add_tab(io::Map map);
    void switch_to(TabId id);
    /// Without asking; see file_commands.hpp. The last tab is replaced by a blank map.
    void remove_tab(TabId id);

    // The current tab's document.
    Document& document() const { return tab().document(); }
    const io::Map& map() const { return document().map(); }
    const Scenario& scenario() const { return document().scenario(); }
    /// One undoable step. If it fails, the user is told and the answer is false.
    bool edit(const std::string& label, const MapChange& change);
    /// An edit from a widget that is being dragged or typed in: all of them make one step, which
    /// ends when the widget is let go.
    void adjust(const std::string& label, const MapChange& change);
    /// Called by the interface whenever no widget is active.
    void end_adjusting();
    /// Called by the interface after each frame; see `Tab::typing`.
    void set_typing(Typing typing);

    // Features and tools.
    Tool& tool() const { return *tool_; }
    void use_tool(std::string_view id);
    /// Calls `hook` on the current tool and then on each feature.
    void for_each_feature(const std::function<void(Feature&)>& hook);

    // Input from the canvas.
    /// None when the pointer is elsewhere.
    const std::optional<Pointer>& pointer() const { return pointer_; }
    bool is_pressed() const { return pressed_; }
    void point(const std::optional<Pointer>& pointer);
    void press();
    void release();
    /// Rolls back the gesture under way. False if there was none.
    bool cancel_gesture();

    // Talking to the user.
    /// Runs the action if it is enabled, after ending any gesture.
    void run(const Action& action);
    void run(std::string_view action_id) { run(actions_[action_id]); }
    /// Shows any `Error` from `work` in a dialog, and then answers false.
    bool attempt(const std::function<void()>& work);
    /// A line that shows over the canvas for a few seconds.
    void notify(std::string text) { post({std::move(text), false}); }
    void warn(std::string text) { post({std::move(text), true}); }
    const std::vector<Notice>& notices() const { return notices_; }
    void ask(Question question);
    /// The oldest that is unanswered, or null.
    const Question* question() const { return questions_.empty() ? nullptr : &questions_.front(); }
    void answer(std::size_t position);
    /// Gives `use` the clipboard's text, now or when it comes.
    void with_clipboard(const std::function<void(const std::string&)>& use) const;
    void request_file(FileRequest request);
    std::optional<FileRequest> take_file_request() { return std::exchange(file_request_, {}); }

    // The panel on the right.
    SidePanel& side_panel() { return side_panel_; }
    /// False while it is folded away or hidden.
    bool shows_side_panel() const;
    /// Brings a page or a dock to the front, and the side panels with it.
    void show_page(std::string_view title);
    bool shows_page(std::string_view title) const;

    // Time. The editor sleeps unless there is input or something asks it not to.
    /// Since the start, as of this frame.
    Seconds now() const { return now_; }
    /// Asks for an `update`, without a frame. Ask again from each one.
    void wake_in(Seconds delay);
    /// Asks for a frame, as an animation does each time. Edits, notices, prompts and finished
    /// background work ask by themselves.
    void request_frame() { wants_frame_ = true; }
    void update(Seconds now);
    std::optional<Seconds> next_wake() const;
    bool take_frame_request();

    /// Brings `picture` up to date with every edit so far.
    void compose();
    /// What the canvas shows. Panels read ranges and routes from here, and never search.
    const Picture& picture() const { return *picture_; }
    /// The same before any preview was laid on it.
    const Stage& before_preview() const { return *before_preview_; }
    /// False for a hidden unit that the picture's viewer is not to know of.
    bool is_in_sight(const Unit& unit) const;
    /// Whether the picture is of the document as it now stands, under its own rules, with this
    /// preview. A route on it is then one that may be taken.
    bool shows_document(Preview preview = Preview::none) const;
    const LiveReadings& live_readings() const { return live_; }

    Chrome chrome = Chrome::full;
    bool full_screen = false;
    bool finished = false; ///< The window is to close.

private:
    friend class Feature;
    friend class Tool;

    /// Like `attempt`, with a notice in place of the dialog.
    bool attempt_quietly(const std::function<void()>& work);
    bool picture_is_current() const;
    void post(Notice notice);
    void let_go();

    Host host_;
    Settings settings_;
    ActionTable actions_;
    LiveReadings live_;
    std::vector<std::unique_ptr<Tab>> tabs_;
    std::vector<std::unique_ptr<Tab>> closed_tabs_; ///< Kept to the next frame for those who refer.
    Tab* current_ = nullptr;
    std::uint64_t tabs_opened_ = 0;
    std::vector<Feature*> features_;
    std::vector<Tool*> tools_;
    Tool* tool_ = nullptr;
    std::optional<Pointer> pointer_;
    bool pressed_ = false;
    bool adjusting_ = false;
    std::vector<Notice> notices_;
    std::deque<Question> questions_;
    std::optional<FileRequest> file_request_;
    SidePanel side_panel_{settings_};
    Seconds now_{};
    std::optional<Seconds> next_wake_;
    bool wants_frame_ = true;
    std::optional<Stage> before_preview_;
    std::optional<Picture> picture_;
};

} // namespace rangelab::editor
