#pragma once

#include <netlore/graph/detail/graph_access.hpp>
#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/fail.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <algorithm>
#include <cstdint>
#include <ostream>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace netlore::detail {

inline constexpr std::size_t max_vertex_types = 1024;

/// A type's place in the order in which the types first occur.
using type_number = std::uint32_t;

/// The types of a graph's vertices, as numbers.
struct typing {
    std::vector<type_number> numbers; ///< the type of each vertex
    std::vector<std::string> names;   ///< the name of each type, for messages

    type_number operator[](vertex_id v) const { return numbers[index_of(v)]; }

    /// The vertices of one type, in ascending order.
    NETLORE_KERNEL [[nodiscard]] std::vector<vertex_id> members(type_number type) const;

    /// The names of the types along a metapath, with commas between them.
    NETLORE_KERNEL [[nodiscard]] std::string
    format_metapath(std::span<const type_number> path) const;
};

template <class Type> std::string type_name(const Type& type) {
    if constexpr (requires(std::ostream& text) { text << type; }) {
        return sentence(type);
    } else if constexpr (std::is_enum_v<Type>) {
        return sentence(+std::to_underlying(type));
    } else {
        return "?";
    }
}

/// A typing that also keeps the user's own value for each type number.
template <class Type> struct typing_of : typing {
    std::vector<Type> values;

    template <class Vertex, class Map> typing_of(std::span<const Vertex> vertices, const Map& map) {
        numbers.reserve(vertices.size());
        for (const Vertex& v : vertices) {
            const Type type = read_property(map, v);
            numbers.push_back(find(type));
            if (numbers.back() < values.size()) { continue; }
            if (values.size() == max_vertex_types) {
                fail<too_large>("the vertices have more than ", max_vertex_types, " types");
            }
            values.push_back(type);
            names.push_back(type_name(type));
        }
    }

    /// The number of `type`, or `values.size()` if no vertex has the type.
    [[nodiscard]] type_number find(const Type& type) const {
        return static_cast<type_number>(std::ranges::find(values, type) - values.begin());
    }
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/graph/detail/typing.ipp>
#endif
