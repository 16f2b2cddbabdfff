#pragma once

#include <netlore/graph/vertex_id.hpp>
#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/memory.hpp>

#include <algorithm>
#include <compare>
#include <cstdint>

namespace netlore::detail {

inline constexpr vertex_id no_vertex = id_at(max_vertices);

/// Throws `too_large` if the count is above `max_vertices`.
NETLORE_KERNEL void check_vertex_count(std::size_t count);

/// The ids from `first` up to, but not including, `last`.
struct id_range {
    struct iterator {
        std::size_t index;
        vertex_id operator*() const { return id_at(index); }
        void operator++() { ++index; }
        bool operator==(const iterator&) const = default;
    };

    std::size_t first = 0;
    std::size_t last = 0;

    [[nodiscard]] iterator begin() const { return {first}; }
    [[nodiscard]] iterator end() const { return {last}; }
};

/// A vector with a value for each vertex, indexed by id.
template <class T> class id_vector : public large_vector<T> {
    using base = large_vector<T>;

public:
    using base::base;

    T& operator[](vertex_id v) { return this->data()[index_of(v)]; }
    const T& operator[](vertex_id v) const { return this->data()[index_of(v)]; }
};

struct id_pair {
    vertex_id u;
    vertex_id v;

    friend auto operator<=>(const id_pair&, const id_pair&) = default;
};

/// A pair as one number, in the pairs' order: for fast comparison, and as a hash.
struct pair_key {
    std::uint64_t operator()(id_pair pair) const {
        return (std::uint64_t{index_of(pair.u)} << 32) | index_of(pair.v);
    }
};

/// The canonical form of an unordered pair, which has the lower id first.
constexpr id_pair ordered(vertex_id u, vertex_id v) { return {std::min(u, v), std::max(u, v)}; }

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/graph/detail/ids.ipp>
#endif
