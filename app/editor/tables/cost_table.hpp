#pragma once

#include "editor/session/editor.hpp"
#include "editor/session/typed_cost.hpp"

#include <span>
#include <variant>

/// The terrain × profile cost table, with its rows for tags and the move.
namespace rangelab::editor {

struct MoveRow {
    friend bool operator==(MoveRow, MoveRow) = default;
};
using CostRow = std::variant<MoveRow, TerrainId, Tag>;

/// The move, each terrain, then each tag in use.
std::vector<CostRow> cost_rows(const Scenario& scenario);
/// "Move", "forest", "tag wet".
std::string row_name(const CostRow& row);
/// "base" for the empty id.
std::string column_name(const ProfileId& profile);

/// One cell of the table.
struct CostKey {
    CostRow row{};
    ProfileId profile{}; ///< Empty for the terrain's own cost.

    /// False for the base of the move or of a tag.
    bool exists() const { return !profile.empty() || std::holds_alternative<TerrainId>(row); }
    /// "forest for cavalry", "move for cavalry", "cost of forest".
    std::string name() const;
    /// Throws `Error` unless it exists.
    CostLimits limits() const;

    friend bool operator==(const CostKey&, const CostKey&) = default;
};

struct CostEntry {
    std::optional<Cost> cost; ///< None for a tag that has no price, or no cell.
    bool is_own = false;      ///< Set in this very entry, not inherited.
    std::string source;       ///< Where it comes from, in words.
    bool no_stop = false;
};

/// `scenario` has the variant worked in, which may be null. Under one, a profile's move or terrain
/// cost is its own only if the variant sets it.
CostEntry cost_entry(const Scenario& scenario, const io::Variant* variant, const CostKey& key);
CostEntry cost_entry(const Scenario& scenario, const Profile& profile, const EdgeType& type);

/// Every tag that a terrain has or a profile prices, sorted.
std::vector<Tag> tags_in_use(const Scenario& scenario);

struct CostSetting {
    CostKey key{};
    std::optional<Cost> cost{}; ///< With none, it inherits again; a terrain's own cost becomes 1.
};

/// One undo step. While a variant shows, a profile's move and terrain costs are set in that.
void set_costs(Editor& editor, const std::string& label, std::span<const CostSetting> settings);
/// The same, but a cell that would show its cost anyway is left to inherit it.
void match_costs(Editor& editor, const std::string& label, std::span<const CostSetting> settings);
/// Part of the step that a drag is making.
void adjust_cost(Editor& editor, const CostSetting& setting);

/// Whose move `set_shown_move` changes, in words.
struct MoveOwner {
    std::string label; ///< "Move of infantry units".
    std::string help;
};
MoveOwner move_owner(const Mover& mover, const io::VariantId& variant);
/// For whoever the canvas shows: the unit's `points` or own move if it has them, else its
/// profile's.
void set_shown_move(Editor& editor, Cost move);

} // namespace rangelab::editor
