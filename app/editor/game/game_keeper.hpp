#pragma once

#include "editor/session/editor.hpp"

#include <rangelab/io/game.hpp>

namespace rangelab::editor {

class LiveGame;
struct SurveyRow;

/// Keeps the maps that share a rulebook in step with it and with its file, and answers for the
/// current map's game.
class GameKeeper final : public Feature {
public:
    explicit GameKeeper(Editor& editor);
    ~GameKeeper() override;

    /// Every map of it, open or not, with all unsaved edits. Null without a rulebook. It is the
    /// same object for as long as nothing in it changes; the pointer lasts until the next call.
    const io::Game* game() { return shared_game().get(); }
    std::shared_ptr<const io::Game> shared_game();

    /// The one that the table, the canvas and the checks follow; empty for the plain rules.
    io::VariantId variant() const;
    /// For all the tabs of the game.
    void select_variant(const io::VariantId& variant);

    /// How each map fares; see game_survey.hpp. It is worked out only while it is asked for.
    std::vector<SurveyRow> survey();

    void update() override;

private:
    struct Parts;

    void watch(LiveGame& game);
    void ask_to_reload(const LiveGame& game);

    std::unique_ptr<Parts> parts_;
};

} // namespace rangelab::editor
