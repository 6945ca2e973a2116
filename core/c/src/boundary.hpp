#pragma once

#include "live_map.hpp"

#include <rangelab.h>

#include <functional>
#include <span>
#include <string>
#include <string_view>

/// Where C meets C++: handles become maps, arguments are checked, and exceptions become statuses.
namespace rangelab::c {

/// An `Error` whose status is not `RANGELAB_BAD_ARGUMENT`.
struct Failure : Error {
    Failure(rangelab_status code, const std::string& message) : Error{message}, status{code} {}
    rangelab_status status;
};

/// These set this thread's message. The second is for a `catch` block.
rangelab_status succeeded() noexcept;
rangelab_status failed() noexcept;

template <class Work> rangelab_status guarded(const Work& work) noexcept {
    try {
        work();
        return succeeded();
    } catch (...) {
        return failed();
    }
}

rangelab_map enrol(LoadedScenario loaded);
/// A call that is using the map finishes first.
void strike_off(rangelab_map handle);
/// Waits for its turn.
void use(rangelab_map handle, const std::function<void(LiveMap&)>& work);

template <class Work> rangelab_status with_map(rangelab_map handle, const Work& work) noexcept {
    return guarded([&] { use(handle, work); });
}

/// Each of these throws an `Error` that names the parameter.
template <class T> T* given(T* pointer, std::string_view parameter) {
    if (pointer == nullptr) {
        throw Error{std::string{parameter} + " is null"};
    }
    return pointer;
}
template <class T>
std::span<const T> given(const T* items, std::size_t count, std::string_view parameter) {
    return {count == 0 ? items : given(items, parameter), count};
}
Cost cost_from(rangelab_cost cost, std::string_view parameter);
Cell cell_on(const Snapshot& snapshot, rangelab_cell cell, std::string_view parameter);

inline std::string or_empty(const char* text) {
    return text == nullptr ? "" : text;
}
inline rangelab_cell to_c(Cell cell) {
    return {cell.x, cell.y};
}

/// Reports the length of a list, and tells whether the caller wants its items too.
bool has_room(std::size_t length, bool has_items, std::size_t capacity, std::size_t* count);

/// As many whole characters as fit, and a NUL.
void copy_text(std::string_view text, std::span<char> room) noexcept;

} // namespace rangelab::c
