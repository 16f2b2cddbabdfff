#pragma once

#include <concepts>
#include <utility>

namespace netlore {

/// Wraps a vertex index map for `network`'s constructor. The map must give every vertex a number
/// of its own; gaps are allowed. Only descriptors that cannot be hashed need one.
template <std::copy_constructible Map> struct indexed_by {
    explicit indexed_by(Map index) : map(std::move(index)) {}
    Map map;
};

} // namespace netlore
