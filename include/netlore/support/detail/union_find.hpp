#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Disjoint sets over 0, 1, 2, ... that know their sizes, in four bytes for each item.
class union_find {
public:
    explicit union_find(std::size_t items) : parent_(items, -1) {}

    void reset(std::size_t items) { parent_.assign(items, -1); }

    std::size_t root(std::size_t item) {
        while (parent_[item] >= 0) {
            const auto parent = static_cast<std::size_t>(parent_[item]);
            if (parent_[parent] < 0) { return parent; }
            item = static_cast<std::size_t>(parent_[item] = parent_[parent]);
        }
        return item;
    }

    /// False if the two were in one set already.
    bool join(std::size_t a, std::size_t b) {
        a = root(a);
        b = root(b);
        if (a == b) { return false; }
        if (parent_[a] > parent_[b]) { std::swap(a, b); }
        parent_[a] += std::exchange(parent_[b], static_cast<std::int32_t>(a));
        return true;
    }

    /// Writes the size of each item's set.
    void write_sizes(std::span<std::uint32_t> sizes) const {
        // Most items are a root or one step from it, which needs no branch that could be
        // mispredicted.
        const auto up = [&](std::size_t item) {
            const std::int32_t parent = parent_[item];
            const std::int32_t is_root = parent >> 31;
            return static_cast<std::size_t>((static_cast<std::int32_t>(item) & is_root) |
                                            (parent & ~is_root));
        };
        for (std::size_t item = 0; item < parent_.size(); ++item) {
            std::size_t top = up(up(item));
            while (parent_[top] >= 0) { top = up(top); }
            sizes[item] = static_cast<std::uint32_t>(-parent_[top]);
        }
    }

private:
    std::vector<std::int32_t> parent_; ///< a root holds minus its size
};

} // namespace netlore::detail
