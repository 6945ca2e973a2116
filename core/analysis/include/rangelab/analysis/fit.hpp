#pragma once

#include <rangelab/base/task.hpp>
#include <rangelab/edits/change.hpp>

#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

/// Finding the moves and costs under which expectations hold.
namespace rangelab::analysis {

/// A profile's move, or what it pays for a terrain. Setting it gives the profile an entry of its
/// own, which its heirs inherit and a variant may cover.
struct Tunable {
    ProfileId profile{};
    TerrainId terrain{}; ///< Empty for the move.

    bool is_move() const { return terrain.empty(); }

    friend auto operator<=>(const Tunable&, const Tunable&) = default;
};

/// "cavalry", "cavalry/forest".
std::string key_of(const Tunable& tunable);
/// None if the scenario lacks the profile or the terrain.
std::optional<Cost> value_of(const Scenario& scenario, const Tunable& tunable);
edits::Change setting(const Tunable& tunable, Cost value);
/// The largest of 1, 0.5, 0.25 and 0.1 that fits every move and terrain cost; else 0.1.
Cost natural_step(const Scenario& scenario);

/// The maps that are tuned together. A profile that some of them share through a rulebook is tuned
/// there, and so not in those that override it. Any other is tuned in each map that has it.
struct TunedMaps {
    std::vector<io::Map> maps{};
    /// The one that is being edited. A profile that it does not share is tuned in it alone.
    std::optional<std::size_t> home{};
    io::VariantId in_effect{}; ///< As in a `Checklist`.

    /// The positions of those in which setting it counts.
    std::vector<std::size_t> reached_by(const Tunable& tunable) const;
    /// The rulebook's value, or else that of the first of those.
    std::optional<Cost> today(const Tunable& tunable) const;

    friend bool operator==(const TunedMaps&, const TunedMaps&) = default;
};

struct Freedom {
    Tunable tunable{};
    Cost low{};
    Cost high{};

    friend bool operator==(const Freedom&, const Freedom&) = default;
};

struct FitRequest {
    static constexpr std::size_t freedom_limit = 64;

    TunedMaps tuned{};
    std::vector<Freedom> freedoms{};
    Cost step = Cost::points(1); ///< Each takes `low`, `low + step`... up to `high`.

    friend bool operator==(const FitRequest&, const FitRequest&) = default;
};

struct FittedValue {
    Tunable tunable{};
    Cost from{};
    Cost to{};
    /// It has to be written: it differs, or would otherwise follow another that does.
    bool is_change = false;
};

/// Positions in `TunedMaps::maps` and in that map's expectations.
struct ExpectationPlace {
    std::size_t map = 0;
    std::size_t position = 0;

    friend auto operator<=>(const ExpectationPlace&, const ExpectationPlace&) = default;
};

struct Fit {
    bool found = false;
    std::vector<FittedValue> values{};        ///< If found, one for each freedom.
    std::vector<ExpectationPlace> conflict{}; ///< If not, the fewest that cannot hold together.
    /// False if the search was stopped. Values then still work, and a conflict still is one, but a
    /// smaller may exist; with neither, nothing is known.
    bool is_sure = true;
};

/// The values with the least sum of changes that make every expectation hold. Ties go to the fewest
/// values changed, and then to lower ones, in the order given. From a blocked cost, dearer is
/// nearer. What is found is checked again as `verdicts` does.
///
/// `has_had_enough` is asked between searches, and ends the work with what is known. Throws `Error`
/// for a freedom that is repeated, reversed, out of bounds or in no map. Exponential in the number
/// of freedoms at worst.
base::Task<Fit> fit(FitRequest request, std::stop_token cancel = {},
                    std::function<bool()> has_had_enough = {});

/// How far one value can go alone before an expectation that holds now fails.
struct Slack {
    static constexpr Cost horizon = Cost::points(20); ///< Above today's, it looks no further.

    std::optional<Cost> least{}; ///< None if nothing stops it.
    std::optional<Cost> most{};

    friend bool operator==(const Slack&, const Slack&) = default;
};

/// In whole steps from today's value. Those that are blocked today are left out.
base::Task<std::map<Tunable, Slack>> find_slack(TunedMaps tuned, std::vector<Tunable> tunables,
                                                Cost step, std::stop_token cancel = {});

/// For each change, made alone to the `home` map under the variant in effect, and so perhaps to its
/// rulebook, whether every expectation of every map then holds.
base::Task<std::vector<bool>> all_hold_after(TunedMaps tuned, std::vector<edits::Change> changes,
                                             std::stop_token cancel = {});

} // namespace rangelab::analysis
