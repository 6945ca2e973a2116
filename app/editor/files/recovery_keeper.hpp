#pragma once

#include "editor/session/editor.hpp"
#include "editor/storage/recovery.hpp"

namespace rangelab::editor {

/// Keeps a recovery copy of each map with unsaved changes, and at the start offers those that
/// other editors left behind. Does nothing if the host has no config folder.
class RecoveryKeeper final : public Feature {
public:
    /// A first edit is copied at once, and later ones at most this often.
    static constexpr Seconds interval{1};

    explicit RecoveryKeeper(Editor& editor);

    /// Waits until the copies asked for so far are on the disk.
    void flush() { writer_.flush(); }
    /// Copies the latest edits at once, for an editor about to end. False if some are not kept.
    bool keep_now();
    /// Opens what other editors left behind, without asking.
    void resume();

    void update() override;
    void closing(Tab& tab) override;

private:
    struct Kept : Tab::State {
        std::optional<Revision> revision; ///< Of the copy, if there is one.
        Typing typing;
        Seconds not_before{};
        bool closed = false;
    };

    void keep_up_with(Tab& tab);
    /// False if there is nothing to offer.
    bool offer_abandoned();
    void recover(const AbandonedCopy& copy);
    void hand_back(const std::string& field, const std::string& text);

    std::filesystem::path folder_;
    RecoveryWriter writer_;
    std::string reported_failure_;
};

} // namespace rangelab::editor
