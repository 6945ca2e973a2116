#include <rangelab/edits/variants.hpp>

#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/error.hpp>

namespace rangelab::edits {
namespace {

void set_variant_cost(io::Variant& variant, const SetTerrainCost& change) {
    std::map<TerrainId, Cost>& costs = variant.costs[change.profile];
    if (change.cost) {
        costs[change.terrain] = *change.cost;
    } else {
        costs.erase(change.terrain);
    }
    if (costs.empty()) {
        variant.costs.erase(change.profile);
    }
}

/// A variant's rule holds for all, so one profile's goes there only if it would be overruled.
bool set_variant_rule(io::Variant& variant, const SetRule& change) {
    bool is_taken = change.profile.empty();
    detail::for_each_rule([&](std::string_view key, auto /*in_rules*/, auto rule) {
        if (key == change.key && variant.rules.*rule) {
            is_taken = true;
            (variant.rules.*rule).reset();
        }
    });
    if (is_taken && change.value) {
        detail::set_rule(variant.rules, change.key, *change.value);
    }
    return is_taken;
}

bool set_in_variant(io::Variant& variant, const Change& change) {
    if (const auto* move = std::get_if<SetMove>(&change); move != nullptr && move->unit.empty()) {
        variant.moves[move->profile] = move->move;
        return true;
    }
    if (const auto* cost = std::get_if<SetTerrainCost>(&change);
        cost != nullptr && !cost->profile.empty()) {
        set_variant_cost(variant, *cost);
        return true;
    }
    const auto* rule = std::get_if<SetRule>(&change);
    return rule != nullptr && set_variant_rule(variant, *rule);
}

} // namespace

void apply_change_under(io::Map& map, const io::VariantId& variant, const Change& change) {
    io::Variant* const chosen = find_by_id(map.variants, variant);
    if (chosen == nullptr || !set_in_variant(*chosen, change)) {
        apply_change(map, change);
    } else if (const auto problem = find_error(io::under_variant(map.scenario, *chosen))) {
        throw Error{problem->place + ": " + problem->cause};
    }
}

} // namespace rangelab::edits
