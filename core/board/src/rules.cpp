#include <rangelab/board/detail/rule_table.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/detail/unknown_name.hpp>

namespace rangelab {

Rules overridden(Rules rules, const RuleOverrides& overrides) {
    detail::for_each_rule([&](std::string_view, auto rule, auto replacement) {
        rules.*rule = (overrides.*replacement).value_or(rules.*rule);
    });
    return rules;
}

namespace detail {

std::vector<std::string_view> rule_keys() {
    std::vector<std::string_view> keys;
    for_each_rule([&](std::string_view key, auto, auto) { keys.push_back(key); });
    return keys;
}

void set_rule(RuleOverrides& overrides, std::string_view key, std::string_view value) {
    bool known = false;
    for_each_rule([&]<class T>(std::string_view name, T Rules::*, auto replacement) {
        if (name == key) {
            overrides.*replacement = parse<T>(value);
            known = true;
        }
    });
    if (!known) {
        throw Error{unknown_name("rule", key, rule_keys())};
    }
}

RuleOverrides differences(const Rules& rules, const Rules& base) {
    RuleOverrides result;
    for_each_rule([&](std::string_view, auto rule, auto replacement) {
        if (rules.*rule != base.*rule) {
            result.*replacement = rules.*rule;
        }
    });
    return result;
}

void impose_rules(Scenario& scenario, const RuleOverrides& overrides) {
    scenario.rules = overridden(scenario.rules, overrides);
    for (Profile& profile : scenario.profiles) {
        for_each_rule([&](std::string_view, auto, auto replacement) {
            if (overrides.*replacement) {
                (profile.rules.*replacement).reset();
            }
        });
    }
}

} // namespace detail
} // namespace rangelab
