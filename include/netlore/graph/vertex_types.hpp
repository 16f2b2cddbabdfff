#pragma once

#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/topology.hpp>
#include <netlore/support/detail/fail.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <ostream>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace netlore {

/// What a property map of types holds: an enumeration, a number, a string or the like.
template <class Map>
using type_in = std::remove_cvref_t<typename boost::property_traits<Map>::value_type>;

/// A property map whose values can be compared for equality.
template <class Map>
concept type_map = std::copy_constructible<Map> && descriptor<type_in<Map>>;

/// One that has a type for each `Key`.
template <class Map, class Key>
concept type_map_over = type_map<Map> && requires(const Map& map, const Key& key) {
    { detail::read_property(map, key) } -> std::convertible_to<type_in<Map>>;
};

namespace detail {

inline constexpr std::size_t max_vertex_types = 1024;

/// A type's place in the order in which the types first occur.
using type_number = std::uint32_t;

/// The types of a graph's vertices, as numbers.
struct typing {
    std::vector<type_number> numbers; ///< of each vertex
    std::vector<std::string> names;   ///< of each type, for messages

    type_number operator[](vertex_id v) const { return numbers[index_of(v)]; }

    [[nodiscard]] std::vector<vertex_id> members(type_number type) const {
        std::vector<vertex_id> ids;
        for (const vertex_id v : id_range{0, numbers.size()}) {
            if ((*this)[v] == type) { ids.push_back(v); }
        }
        return ids;
    }

    [[nodiscard]] std::string spell(std::span<const type_number> path) const {
        std::string text;
        for (const type_number type : path) { text += (text.empty() ? "" : ",") + names[type]; }
        return text;
    }
};

template <class Type> std::string type_name(const Type& type) {
    if constexpr (requires(std::ostream& text) { text << type; }) {
        return sentence(type);
    } else if constexpr (std::is_enum_v<Type>) {
        return sentence(+static_cast<std::underlying_type_t<Type>>(type));
    } else {
        return "?";
    }
}

/// A typing with the way to it from the user's own values.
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

    /// `values.size()` if no vertex has the type.
    [[nodiscard]] type_number find(const Type& type) const {
        return static_cast<type_number>(std::ranges::find(values, type) - values.begin());
    }
};

} // namespace detail

} // namespace netlore
