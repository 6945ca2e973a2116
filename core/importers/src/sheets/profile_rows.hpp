#pragma once

#include <rangelab/board/scenario.hpp>
#include <rangelab/importers/csv.hpp>

#include <map>

/// The rows of a cost table that hold each profile's move and attack.
namespace rangelab::importers {

enum class ProfileRow : std::uint8_t { move, attack };

std::optional<ProfileRow> profile_row_named(std::string_view name);

/// Their base costs are empty, and so is the attack of a profile that has a list of `attacks`.
std::string write_profile_rows(const Scenario& scenario, char separator);

class ProfileRows {
public:
    /// `profile` is a position in the scenario. Throws an `Error` with the place.
    void read(ProfileRow kind, std::size_t profile, const CsvTable& table, const CsvRow& row,
              std::size_t column);
    /// A profile whose cell shows what it had `before` goes on inheriting.
    void apply(const Scenario& before, Scenario& scenario, std::vector<std::string>& notes) const;

private:
    std::map<std::size_t, Cost> moves_;
    std::map<std::size_t, AttackRange> attacks_;
};

} // namespace rangelab::importers
