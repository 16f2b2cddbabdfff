#pragma once

#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/ids.hpp>

#include <concepts>

namespace netlore {

/// The edge descriptor of a network. An undirected edge is the same from both of its ends.
template <direction Direction> struct network_edge {
    vertex_id from = {};
    vertex_id to = {};
    double weight = 1;

    friend bool operator==(const network_edge& a, const network_edge& b) {
        return a.key() == b.key();
    }
    friend bool operator<(const network_edge& a, const network_edge& b) {
        return a.key() < b.key();
    }
    friend std::size_t hash_value(const network_edge& e) { return detail::pair_key{}(e.key()); }

private:
    [[nodiscard]] detail::id_pair key() const {
        return std::same_as<Direction, boost::directed_tag> ? detail::id_pair{from, to}
                                                            : detail::ordered(from, to);
    }
};

} // namespace netlore
