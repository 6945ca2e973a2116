#include "support/random_additions.hpp"

namespace rangelab::test {
namespace {

class AdditionRoller {
public:
    AdditionRoller(Scenario& scenario, Dice& dice, bool fractions)
        : scenario_{scenario}, dice_{dice}, fractions_{fractions} {}

    void roll() {
        RuleOverrides rules;
        roll_rules(rules, 35);
        scenario_.rules = overridden(scenario_.rules, rules);
        if (dice_.percent(40)) {
            scenario_.transitions = some(&AdditionRoller::transition);
        }
        roll_board();
        const std::int32_t large = dice_.one_of({0, 0, 15, 40});
        for (Profile& profile : scenario_.profiles) {
            roll_rules(profile.rules, 8);
            maybe(40, profile.tags, &AdditionRoller::tag);
            maybe(40, profile.meets, &AdditionRoller::meeting);
            maybe(15, profile.transitions, &AdditionRoller::transition);
            roll_abilities(profile, large);
        }
        for (Unit& unit : scenario_.occupancy.units) {
            unit.tags = dice_.percent(25) ? some(&AdditionRoller::tag) : unit.tags;
            unit.points =
                dice_.percent(15) ? std::optional{Cost::points(dice_.between(0, 9))} : std::nullopt;
            unit.hidden = dice_.percent(15);
            roll_abilities(unit, large);
            if (!body_of(scenario_, unit).lies_within(scenario_.board.bounds())) {
                unit.size = 1;
            }
        }
    }

private:
    template <class T> std::vector<T> some(T (AdditionRoller::*roll_one)()) {
        std::vector<T> list;
        for (std::int32_t left = dice_.between(1, 3); left > 0; --left) {
            list.push_back((this->*roll_one)());
        }
        return list;
    }
    template <class T>
    void maybe(std::int32_t chance, std::optional<std::vector<T>>& list,
               T (AdditionRoller::*roll_one)()) {
        if (dice_.percent(chance)) {
            list = dice_.percent(10) ? std::vector<T>{} : some(roll_one);
        }
    }

    Cost price() {
        return fractions_ && dice_.percent(50)
                   ? Cost::from_ticks(dice_.one_of({2'500, 3'333, 15'000}))
                   : Cost::points(dice_.between(1, 3));
    }
    std::optional<Cost> price_if_any() {
        if (dice_.percent(30)) {
            return std::nullopt;
        }
        return dice_.percent(12) ? Cost::blocked() : price();
    }
    UnitTag tag() { return UnitTag{dice_.one_of({"tiny", "large", "flying"})}; }
    GroundName ground() {
        return GroundName{dice_.one_of({"", "", "plain", "road", "rough", "wet"})};
    }
    Transition transition() { return {ground(), ground(), price_if_any(), dice_.percent(25)}; }
    Attack attack() {
        const std::int32_t nearest = dice_.between(0, 3);
        return {{nearest, nearest + dice_.between(0, 2)},
                dice_.one_of({Cost{}, Cost::points(1), Cost::points(2), Attack::all_points})};
    }
    Meeting meeting() {
        return {dice_.one_of<std::optional<Allegiance>>({{}, Allegiance::ally, Allegiance::enemy}),
                dice_.percent(30) ? UnitTag{} : tag(),
                dice_.one_of<std::optional<Passage>>(
                    {{}, Passage::share, Passage::pass, Passage::block}),
                price_if_any(), dice_.percent(60)};
    }

    void roll_rules(RuleOverrides& rules, std::int32_t chance) {
        const auto set = [&](auto& rule, auto value) {
            if (dice_.percent(chance)) {
                rule = value;
            }
        };
        set(rules.zoc, dice_.one_of({ZoneOfControl::same_enemy, ZoneOfControl::same_enemy,
                                     ZoneOfControl::stop}));
        set(rules.last_step, LastStep::first);
        set(rules.drop_cost, price_if_any().value_or(Cost{}));
        set(rules.diagonal_round, dice_.percent(80) ? DiagonalRound::down : DiagonalRound::exact);
        set(rules.stacking, dice_.percent(80) ? Stacking::max : Stacking::add);
    }

    template <class ProfileOrUnit> void roll_abilities(ProfileOrUnit& entry, std::int32_t large) {
        maybe(15, entry.attacks, &AdditionRoller::attack);
        if (dice_.percent(large)) {
            entry.size = dice_.one_of({1, 2, 2, 2, 3});
        }
    }

    void roll_board() {
        for (Terrain& terrain : scenario_.board.terrains) {
            terrain.no_zone = dice_.percent(15);
        }
        for (EdgeType& type : scenario_.board.edge_types) {
            type.ends_move = dice_.percent(35);
            type.openable = dice_.one_of<std::optional<bool>>({{}, {}, true, false});
        }
        for (Link& link : scenario_.board.links) {
            link.only = dice_.percent(35) ? some(&AdditionRoller::tag) : link.only;
        }
        for (Object& object : scenario_.occupancy.objects) {
            object.ends_move = object.kind == ObjectKind::hazard && dice_.percent(30);
        }
    }

    Scenario& scenario_;
    Dice& dice_;
    bool fractions_;
};

} // namespace

void add_version_2(Scenario& scenario, Dice& dice, bool fractions) {
    AdditionRoller{scenario, dice, fractions}.roll();
}

} // namespace rangelab::test
