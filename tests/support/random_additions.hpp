#pragma once

#include "support/random_scenario.hpp"

namespace rangelab::test {

/// Adds to a random scenario some of what only a version 2 map can say.
void add_version_2(Scenario& scenario, Dice& dice, bool fractions);

} // namespace rangelab::test
