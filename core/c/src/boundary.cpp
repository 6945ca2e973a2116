#include "boundary.hpp"

#include <rangelab/board/limits.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <utility>

namespace rangelab::c {
namespace {

/// Of a fixed size, so that it can tell of running out of memory and needs no destructor.
std::span<char> thread_message() noexcept {
    thread_local std::array<char, 2048> text{};
    return text;
}

rangelab_status answer(rangelab_status status, std::string_view message) noexcept {
    copy_text(message, thread_message());
    return status;
}

struct SharedMap {
    explicit SharedMap(LoadedScenario loaded) : map{std::move(loaded)} {}
    std::mutex turn;
    LiveMap map;
};

/// The one table in the process. Only with it can a stale handle be told from a good one.
struct Handles {
    std::mutex turn;
    std::map<std::uint64_t, std::shared_ptr<SharedMap>> maps;
    std::uint64_t last_id = 0;
};

/// It is never destroyed, so that a game's own static objects may destroy their maps at its exit.
Handles& all_handles() {
    static union Immortal {
        Immortal() : handles{} {}
        ~Immortal() {}
        Handles handles;
    } immortal;
    return immortal.handles;
}

std::shared_ptr<SharedMap> map_behind(rangelab_map handle) {
    Handles& handles = all_handles();
    const std::scoped_lock lock{handles.turn};
    const auto found = handles.maps.find(handle.id);
    if (found == handles.maps.end()) {
        const bool was_made = handle.id != 0 && handle.id <= handles.last_id;
        throw Failure{RANGELAB_BAD_HANDLE,
                      was_made ? "the map was destroyed" : "the handle is not that of a map"};
    }
    return found->second;
}

} // namespace

rangelab_status succeeded() noexcept {
    return answer(RANGELAB_OK, "");
}

rangelab_status failed() noexcept {
    try {
        throw;
    } catch (const Failure& failure) {
        return answer(failure.status, failure.what());
    } catch (const Error& error) {
        return answer(RANGELAB_BAD_ARGUMENT, error.what());
    } catch (const std::bad_alloc&) {
        return answer(RANGELAB_NO_MEMORY, "out of memory");
    } catch (const std::exception& error) {
        return answer(RANGELAB_FAILED, error.what());
    } catch (...) {
        return answer(RANGELAB_FAILED, "an unknown exception");
    }
}

rangelab_map enrol(LoadedScenario loaded) {
    auto map = std::make_shared<SharedMap>(std::move(loaded));
    Handles& handles = all_handles();
    const std::scoped_lock lock{handles.turn};
    handles.maps.emplace(++handles.last_id, std::move(map));
    return {handles.last_id};
}

void strike_off(rangelab_map handle) {
    const std::shared_ptr<SharedMap> freed_outside_the_lock = map_behind(handle);
    const std::scoped_lock lock{all_handles().turn};
    all_handles().maps.erase(handle.id);
}

void use(rangelab_map handle, const std::function<void(LiveMap&)>& work) {
    const std::shared_ptr<SharedMap> shared = map_behind(handle);
    const std::scoped_lock lock{shared->turn};
    work(shared->map);
}

Cost cost_from(rangelab_cost cost, std::string_view parameter) {
    static_assert(RANGELAB_POINT == Cost::ticks_per_point &&
                  RANGELAB_BLOCKED == Cost::blocked().ticks());
    if (cost < 0 || (cost > limits::cost.ticks() && cost != RANGELAB_BLOCKED)) {
        throw Error{std::string{parameter} + " should be from 0 to " + to_string(limits::cost) +
                    " points"};
    }
    return Cost::from_ticks(cost);
}

Cell cell_on(const Snapshot& snapshot, rangelab_cell cell, std::string_view parameter) {
    const Cell at{cell.x, cell.y};
    if (!snapshot.tiles().bounds().contains(at)) {
        throw Error{std::string{parameter} + ": " + to_string(at) + " is off the board"};
    }
    return at;
}

bool has_room(std::size_t length, bool has_items, std::size_t capacity, std::size_t* count) {
    *given(count, "count") = length;
    if (!has_items && capacity > 0) {
        throw Error{"items is null, but its capacity is not 0"};
    }
    if (has_items && capacity < length) {
        throw Failure{RANGELAB_TOO_SMALL, "there are " + std::to_string(length) +
                                              " items, and room for " + std::to_string(capacity)};
    }
    return has_items;
}

void copy_text(std::string_view text, std::span<char> room) noexcept {
    std::size_t length = std::min(text.size(), room.size() - 1);
    const auto continues = [](char byte) { return (static_cast<unsigned>(byte) & 0xC0U) == 0x80U; };
    while (length > 0 && length < text.size() && continues(text[length])) {
        --length;
    }
    room[text.copy(room.data(), length)] = '\0';
}

} // namespace rangelab::c

const char* rangelab_message() {
    return rangelab::c::thread_message().data();
}
