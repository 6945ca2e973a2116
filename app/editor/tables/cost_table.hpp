#pragma once

#include "editor/session/editor.hpp"

/// The terrain × profile cost table, with its rows for tags and the move.
namespace rangelab::editor {

struct CostEntry {
    std::optional<Cost> cost; ///< None only for a tag that the profile has no price for.
    bool is_own = false;      ///< Set in this very entry, not inherited.
    std::string source;       ///< Where it comes from, in words.
    bool no_stop = false;
};

CostEntry cost_entry(const Scenario& scenario, const Profile& profile, const Terrain& terrain);
CostEntry cost_entry(const Scenario& scenario, const Profile& profile, const Tag& tag);
CostEntry cost_entry(const Scenario& scenario, const Profile& profile, const EdgeType& type);
CostEntry move_entry(const Scenario& scenario, const Profile& profile);
/// For an entry read under the variant, which may be null: it is its own only if the variant sets
/// it. With no terrain, it is the move.
CostEntry in_variant(CostEntry entry, const io::Variant* variant, const ProfileId& profile,
                     const std::optional<TerrainId>& terrain = {});

/// Every tag that a terrain has or a profile prices, sorted.
std::vector<Tag> tags_in_use(const Scenario& scenario);

/// With no cost, the entry goes back to what it inherits. While a variant shows, a profile's move
/// and terrain costs are set in that.
void set_cost_entry(Editor& editor, const ProfileId& profile, const TerrainId& terrain,
                    std::optional<Cost> cost);
void set_cost_entry(Editor& editor, const ProfileId& profile, const Tag& tag,
                    std::optional<Cost> cost);
void set_move_entry(Editor& editor, const ProfileId& profile, std::optional<Cost> move);
void set_no_stop(Editor& editor, const ProfileId& profile, const TerrainId& terrain, bool no_stop);

/// For whoever the canvas shows: the unit's `points` or own move if it has them, else its
/// profile's.
void set_shown_move(Editor& editor, Cost move);

} // namespace rangelab::editor
