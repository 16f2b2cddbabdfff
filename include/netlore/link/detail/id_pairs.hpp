#pragma once

// Takes the user's pairs, and predicates on pairs, from descriptors to vertex ids.

#include <netlore/graph/network.hpp>
#include <netlore/link/concepts.hpp>
#include <netlore/support/detail/fail.hpp>

#include <ranges>
#include <vector>

namespace netlore::detail {

template <class Predicate, class Vertex>
bool allows(const Predicate& allowed, const Vertex& u, const Vertex& v) {
    if constexpr (pair_predicate<Predicate, Vertex>) {
        return allowed(u, v);
    } else {
        return allowed(v);
    }
}

template <class Vertex> void check_distinct(const Vertex& u, const Vertex& v) {
    if (u == v) { fail(describe(u), " is paired with itself"); }
}

template <class Vertex>
id_pair ids_of(const network<Vertex>& net, const Vertex& u, const Vertex& v) {
    check_distinct(u, v);
    return {net.id(u), net.id(v)};
}

template <class Vertex, class Pairs>
std::vector<id_pair> ids_of(const network<Vertex>& net, const Pairs& pairs) {
    std::vector<id_pair> ids;
    if constexpr (std::ranges::sized_range<const Pairs>) { ids.reserve(std::ranges::size(pairs)); }
    for (const auto& [u, v] : pairs) {
        ids.push_back(ids_of(net, static_cast<Vertex>(u), static_cast<Vertex>(v)));
    }
    return ids;
}

} // namespace netlore::detail
