#pragma once

#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/ids.hpp>

#include <concepts>

namespace netlore {

/// The edge descriptor of a network.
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

private:
    [[nodiscard]] detail::id_pair key() const {
        return std::same_as<Direction, boost::directed_tag> ? detail::id_pair{from, to}
                                                            : detail::ordered(from, to);
    }
};

} // namespace netlore
