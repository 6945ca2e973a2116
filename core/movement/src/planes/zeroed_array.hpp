#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>

namespace rangelab::detail {

/// Integers that start as zero, aligned to a cache line. Unlike a vector, a large one costs time
/// and memory only for the pages that are touched.
template <class T> class ZeroedArray {
public:
    ZeroedArray() = default;
    explicit ZeroedArray(std::size_t size) : size_{size} {
        constexpr std::size_t cache_line = 64;
        std::size_t bytes = size * sizeof(T) + cache_line;
        memory_.reset(static_cast<T*>(std::calloc(bytes, 1)));
        if (!memory_) {
            throw std::bad_alloc{};
        }
        void* first = memory_.get();
        data_ = static_cast<T*>(std::align(cache_line, size * sizeof(T), first, bytes));
    }

    std::size_t size() const { return size_; }
    T* data() { return data_; }
    const T* data() const { return data_; }
    T& operator[](std::size_t position) { return data_[position]; }
    T operator[](std::size_t position) const { return data_[position]; }

private:
    struct Free {
        void operator()(T* memory) const { std::free(memory); }
    };

    std::unique_ptr<T, Free> memory_;
    T* data_ = nullptr;
    std::size_t size_ = 0;
};

} // namespace rangelab::detail
