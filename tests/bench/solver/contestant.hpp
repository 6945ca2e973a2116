#pragma once

#include "bench/solver/workload.hpp"

#include <memory>

namespace rangelab::bench {

/// A sum over (cell, number) pairs that does not depend on their order.
class Digest {
public:
    /// As little work as a visitor can do while it reads all three numbers.
    void add_quickly(Cell cell, std::int64_t number) {
        sum_ += static_cast<std::uint64_t>(cell.x + cell.y + number);
    }
    /// Mixes well enough that a single wrong cost shows.
    void add(Cell cell, std::int64_t number) {
        sum_ += std::hash<Cell>{}(cell) * (2 * static_cast<std::uint64_t>(number) + 1);
    }

    friend bool operator==(Digest, Digest) = default;

private:
    std::uint64_t sum_ = 0;
};

/// One way of doing a workload, which outlives it. It prepares its graphs or planes beforehand.
class Contestant {
public:
    virtual ~Contestant() = default;

    /// Does all the work once: the part that is timed.
    virtual Digest run() = 0;
    /// Does it again and digests every cost or count, for comparison with the others.
    virtual Digest answers() = 0;
};

/// Each gives null for a workload that it cannot do.
std::unique_ptr<Contestant> rangelab_contestant(const Workload& workload);
std::unique_ptr<Contestant> textbook_contestant(const Workload& workload);
std::unique_ptr<Contestant> boost_contestant(const Workload& workload);
std::unique_ptr<Contestant> lemon_contestant(const Workload& workload);
std::unique_ptr<Contestant> libtcod_contestant(const Workload& workload);

} // namespace rangelab::bench
