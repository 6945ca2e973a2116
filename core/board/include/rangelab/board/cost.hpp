#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

namespace rangelab {

/// Movement points, exact to four decimal places, or infinity. Never negative.
///
/// Infinity is `blocked()` as a price and `unlimited()` as a budget. It absorbs sums and compares
/// above every number. A finite sum that does not fit throws `Error`.
class Cost {
public:
    static constexpr std::int64_t ticks_per_point = 10'000;

    constexpr Cost() = default;
    static constexpr Cost points(std::int32_t whole) { return Cost{whole * ticks_per_point}; }
    static constexpr Cost from_ticks(std::int64_t ticks) { return Cost{ticks}; }
    static constexpr Cost blocked() { return Cost{infinite_ticks}; }
    static constexpr Cost unlimited() { return Cost{infinite_ticks}; }

    /// Reads "2", "0.25", "1e2" or "blocked". Throws `Error` for anything else, for a negative
    /// number, for a fifth decimal place, and above `limits::cost`.
    static Cost parse(std::string_view text);
    /// The nearest cost, clamped from 0 to `limits::cost`: for sliders and other tools' floats.
    static Cost nearest(double points);

    constexpr std::int64_t ticks() const { return ticks_; }
    constexpr bool is_finite() const { return ticks_ != infinite_ticks; }
    /// For display only: never add these up.
    constexpr double to_double() const {
        return is_finite() ? static_cast<double>(ticks_) / ticks_per_point
                           : std::numeric_limits<double>::infinity();
    }

    friend constexpr Cost operator+(Cost a, Cost b) {
        if (a.ticks_ < infinite_ticks - b.ticks_) {
            return Cost{a.ticks_ + b.ticks_};
        }
        if (a.is_finite() && b.is_finite()) {
            throw_overflow();
        }
        return blocked();
    }
    constexpr Cost& operator+=(Cost other) { return *this = *this + other; }
    /// What is left of `a` after paying `b`: at least 0, and infinite if `a` is.
    friend constexpr Cost operator-(Cost a, Cost b) {
        if (!a.is_finite()) {
            return a;
        }
        return Cost{a.ticks_ > b.ticks_ ? a.ticks_ - b.ticks_ : 0};
    }
    /// `count` (0 or more) of these. None of an infinite cost is 0.
    Cost times(std::int64_t count) const;

    friend constexpr auto operator<=>(Cost, Cost) = default;

private:
    static constexpr std::int64_t infinite_ticks = std::numeric_limits<std::int64_t>::max();

    constexpr explicit Cost(std::int64_t ticks) : ticks_{ticks} {}
    [[noreturn]] static void throw_overflow();

    std::int64_t ticks_ = 0;
};

/// The shortest exact form: "2", "0.25" or "blocked".
std::string to_string(Cost cost);

} // namespace rangelab
