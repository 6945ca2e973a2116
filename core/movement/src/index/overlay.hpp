#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <memory>

namespace rangelab::detail {

/// Replacements for some entries of a table that is kept elsewhere: a trie whose copies share every
/// node that a change does not pass through. Copying is O(1), and the rest O(log capacity).
template <class T> class Overlay {
public:
    Overlay() = default;
    explicit Overlay(std::size_t least_capacity) {
        while (capacity() < least_capacity) {
            height_ += bits;
        }
    }

    std::size_t capacity() const { return std::size_t{1} << height_; }

    /// Null if the entry has not been replaced.
    const T* find(std::size_t position) const {
        const Part* part = root_.get();
        for (unsigned height = height_; part != nullptr && height != 0; height -= bits) {
            part = child_of(part, position >> (height - bits) & (fan - 1));
        }
        return part == nullptr ? nullptr : &static_cast<const Leaf*>(part)->value;
    }

    /// The new entry is made of `members`. It is for the caller to edit until the next copy.
    template <class... Members> T& replace(std::size_t position, Members&&... members) {
        auto leaf = std::make_shared<Leaf>(std::forward<Members>(members)...);
        T& value = leaf->value;
        root_ = grafted(root_.get(), height_, position, std::move(leaf));
        return value;
    }

    /// Calls `visit(position)` wherever this and an overlay of the same capacity may differ.
    template <class Visit> void for_each_difference(const Overlay& other, Visit visit) const {
        if (root_ != other.root_) {
            visit_differences(root_.get(), other.root_.get(), height_, 0, visit);
        }
    }

private:
    static constexpr unsigned bits = 3;
    static constexpr std::size_t fan = 1U << bits;

    struct Part {};
    using Link = std::shared_ptr<const Part>;
    struct Branch : Part {
        std::array<Link, fan> children;
    };
    struct Leaf : Part {
        template <class... Members>
        explicit Leaf(Members&&... members) : value{std::forward<Members>(members)...} {}

        T value;
    };

    static const Part* child_of(const Part* branch, std::size_t which) {
        return branch == nullptr ? nullptr
                                 : static_cast<const Branch*>(branch)->children[which].get();
    }

    static Link grafted(const Part* old, unsigned height, std::size_t position, Link&& leaf) {
        if (height == 0) {
            return std::move(leaf);
        }
        auto branch = old == nullptr ? std::make_shared<Branch>()
                                     : std::make_shared<Branch>(*static_cast<const Branch*>(old));
        Link& child = branch->children[position >> (height - bits) & (fan - 1)];
        child = grafted(child.get(), height - bits, position, std::move(leaf));
        return branch;
    }

    template <class Visit>
    static void visit_differences(const Part* a, const Part* b, unsigned height,
                                  std::size_t position, Visit& visit) {
        if (height == 0) {
            visit(position);
            return;
        }
        // Which children differ is unpredictable, so they are found without branching.
        unsigned differing = 0;
        for (unsigned which = 0; which < fan; ++which) {
            differing |= static_cast<unsigned>(child_of(a, which) != child_of(b, which)) << which;
        }
        for (; differing != 0; differing &= differing - 1) {
            const auto which = static_cast<std::size_t>(std::countr_zero(differing));
            visit_differences(child_of(a, which), child_of(b, which), height - bits,
                              position * fan + which, visit);
        }
    }

    Link root_;
    unsigned height_ = 0; ///< The bits of a position.
};

} // namespace rangelab::detail
