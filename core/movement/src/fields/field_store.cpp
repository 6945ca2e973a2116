#include <rangelab/movement/detail/field_store.hpp>

#include <algorithm>

namespace rangelab::detail {

RangeSummary FieldStore::summary() const {
    struct Summariser final : ReachSink {
        void take(std::span<const ReachedCell> batch) override {
            for (const auto& [cell, reach] : batch) {
                found.dearest = std::max(found.dearest, reach.cost);
                found.last_turn = std::max(found.last_turn, reach.turn);
                found.stops += reach.may_stop ? 1 : 0;
            }
        }

        RangeSummary found;
    };
    Summariser summariser;
    pour_into(summariser);
    return summariser.found;
}

void FieldStore::read_costs(std::int32_t y, std::span<const std::int32_t> columns,
                            std::span<Cost> costs) const {
    std::ranges::transform(columns, costs.begin(), [&](std::int32_t x) {
        const std::optional<Reach> reach = at({x, y});
        return reach ? reach->cost : Cost::blocked();
    });
}

} // namespace rangelab::detail
