#pragma once

#include "mapping/guesses.hpp"

namespace rangelab::importers {

/// Reads what an object says of itself as a unit. The mapping counts first, then the object's
/// properties and its layer's, and then what it, its parent and its layer are called.
class UnitReader {
public:
    UnitReader(const SourceObject& object, const SourceLayer& layer, const ImportPlan& plan,
               Import& result)
        : object_{&object}, layer_{&layer}, plan_{&plan}, result_{&result} {}

    /// With neither id nor cell, and with no team or profile unless it names one.
    Unit read();

private:
    template <class Matches> std::optional<std::string> property(Matches matches, const char* use);
    std::string team();
    std::string profile();
    std::optional<AttackRange> attack();

    const SourceObject* object_;
    const SourceLayer* layer_;
    const ImportPlan* plan_;
    Import* result_;
};

} // namespace rangelab::importers
