#pragma once

#include "mapping/guesses.hpp"

namespace rangelab::importers {

/// How a tile treats what lies beneath it on lower layers.
enum class Covering : std::uint8_t {
    ignored,  ///< It is as if it were not there.
    fills,    ///< It says nothing of itself, so it shows only where nothing lies beneath.
    shows,    ///< It says nothing, but is kept apart, so it also replaces others like it.
    bridges,  ///< It says only that it is open, so it also replaces what is blocked.
    replaces, ///< It decides the cell.
    erases,   ///< It makes the cell void.
};

/// What a kind of tile does to movement. Tiles whose behaviour is equal become one terrain.
struct TileBehaviour {
    Cost cost = Cost::points(1);
    std::map<ProfileId, Cost> class_costs{};
    std::vector<Tag> tags{};

    friend auto operator<=>(const TileBehaviour&, const TileBehaviour&) = default;
};

struct TileMeaning {
    Covering covering = Covering::fills;
    std::string name{};
    TileBehaviour behaviour{};
    std::optional<Height> height{};
    std::vector<Cell> walled_sides{}; ///< As steps across them.
    std::optional<Color> color{};
    bool is_priced = false; ///< It has a cost of its own, as against the usual 1.
    std::size_t placed = 0;
    TerrainId chosen{}; ///< The terrain that the mapping gives this tile instead, if any.
};

/// Reads tiles' properties as a plan says, and reports each kind of trouble once.
class TileInterpreter {
public:
    TileInterpreter(const SourceMap& source, const ImportPlan& plan, Import& report);

    TileMeaning meaning_of(KindIndex index, const SourceLayer& layer);
    /// The movement classes met so far.
    const std::set<ProfileId>& classes() const { return classes_; }

private:
    struct Reading;

    Reading read(const TileKind& kind, const SourceLayer& layer);
    void take(const std::string& name, io::PropertyRole role, const Property& property,
              Reading& reading);
    void take_flag(const std::string& name, bool true_opens, const Property& property,
                   Reading& reading);
    std::optional<bool> flag_of(const std::string& name, const Property& property);
    void take_side(const std::string& name, bool true_opens, const Property& property,
                   Reading& reading);
    void block_by_name(const TileKind& kind, const Reading& reading, TileMeaning& meaning);
    std::optional<Cost> cost_of(const std::string& name, const Property& property);
    TileBehaviour behaviour_of(const Reading& reading) const;
    void report_once(std::vector<std::string>& list, std::string line);

    const SourceMap* source_;
    const ImportPlan* plan_;
    Import* report_;
    bool has_plain_cost_ = false;
    std::set<ProfileId> classes_;
    std::set<std::string> reported_;
};

} // namespace rangelab::importers
