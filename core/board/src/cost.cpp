#include <rangelab/board/cost.hpp>

#include <rangelab/base/numbers.hpp>
#include <rangelab/board/detail/spelling.hpp>
#include <rangelab/board/error.hpp>
#include <rangelab/board/limits.hpp>

#include <cmath>

namespace rangelab {

Cost Cost::parse(std::string_view text) {
    if (text == "blocked") {
        return blocked();
    }
    const std::optional<double> number = base::parse_decimal(text);
    if (!number) {
        throw Error{"expected a number or \"blocked\", found " + detail::in_quotes(text)};
    }
    const double points = *number;
    if (points < 0) {
        throw Error{"a cost cannot be negative, found " + detail::in_quotes(text)};
    }
    if (points > limits::cost.to_double()) {
        throw Error{"a cost is at most " + to_string(limits::cost) + ", found " +
                    detail::in_quotes(text)};
    }
    // Parsing and dividing both round correctly, so a four-place number comes back bit for bit.
    const Cost cost = nearest(points);
    if (cost.to_double() != points) {
        throw Error{"a cost has at most 4 decimal places, found " + detail::in_quotes(text)};
    }
    return cost;
}

Cost Cost::nearest(double points) {
    if (std::isnan(points)) {
        return {};
    }
    return Cost{std::llround(std::clamp(points, 0.0, limits::cost.to_double()) * ticks_per_point)};
}

Cost Cost::times(std::int64_t count) const {
    if (count <= 0) {
        return {};
    }
    if (!is_finite()) {
        return *this;
    }
    if (ticks_ >= infinite_ticks / count) {
        throw_overflow();
    }
    return Cost{ticks_ * count};
}

void Cost::throw_overflow() {
    throw Error{"the costs along a route add up to more than can be held exactly"};
}

std::string to_string(Cost cost) {
    if (!cost.is_finite()) {
        return "blocked";
    }
    if (cost.ticks() < 0) {
        return '-' + to_string(Cost::from_ticks(-cost.ticks()));
    }
    std::string text = std::to_string(cost.ticks() / Cost::ticks_per_point);
    if (const std::int64_t fraction = cost.ticks() % Cost::ticks_per_point; fraction != 0) {
        text += '.';
        text += std::to_string(Cost::ticks_per_point + fraction).substr(1);
        text.erase(text.find_last_not_of('0') + 1);
    }
    return text;
}

} // namespace rangelab
