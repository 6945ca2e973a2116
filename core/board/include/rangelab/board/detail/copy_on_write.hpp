#pragma once

#include <atomic>
#include <cstddef>
#include <utility>

namespace rangelab::detail {

/// A value whose copies share storage until one of them is edited.
///
/// Whoever keeps a copy can therefore tell in O(1) that the original has not changed since.
/// `shared_ptr` would not do: its `use_count` does not order an edit after another thread's reads.
template <class T> class CopyOnWrite {
public:
    explicit CopyOnWrite(T value = {}) : box_{new Box{{1}, std::move(value)}} {}
    CopyOnWrite(const CopyOnWrite& other) noexcept : box_{other.box_} {
        box_->owners.fetch_add(1, std::memory_order_relaxed);
    }
    CopyOnWrite& operator=(CopyOnWrite other) noexcept {
        std::swap(box_, other.box_);
        return *this;
    }
    ~CopyOnWrite() {
        if (box_->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            delete box_;
        }
    }

    const T& read() const { return box_->value; }
    /// The reference is good until this object is next copied.
    T& edit() {
        if (box_->owners.load(std::memory_order_acquire) != 1) {
            *this = CopyOnWrite{box_->value};
        }
        return box_->value;
    }
    bool shares_storage_with(const CopyOnWrite& other) const { return box_ == other.box_; }

    friend bool operator==(const CopyOnWrite& a, const CopyOnWrite& b) {
        return a.shares_storage_with(b) || a.read() == b.read();
    }

private:
    struct Box {
        std::atomic<std::size_t> owners;
        T value;
    };

    Box* box_;
};

} // namespace rangelab::detail
