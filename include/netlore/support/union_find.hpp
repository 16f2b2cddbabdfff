#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Disjoint sets over 0, 1, 2, ... that know their sizes, in four bytes an item.
class union_find {
public:
    explicit union_find(std::size_t items) : parent_(items, -1) {}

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

private:
    std::vector<std::int32_t> parent_; ///< a root holds minus its size
};

} // namespace netlore::detail
