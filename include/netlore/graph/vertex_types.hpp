#pragma once

#include <netlore/graph/concepts.hpp>
#include <netlore/graph/detail/typing.hpp>

#include <concepts>
#include <type_traits>

namespace netlore {

/// What a property map of types holds: an enumeration, a number, a string or the like.
template <class Map>
using type_in = std::remove_cvref_t<typename boost::property_traits<Map>::value_type>;

/// A property map whose values can be compared for equality.
template <class Map>
concept type_map = std::copy_constructible<Map> && descriptor<type_in<Map>>;

/// A `type_map` that can be read with a `Key`.
template <class Map, class Key>
concept type_map_over = type_map<Map> && requires(const Map& map, const Key& key) {
    { detail::read_property(map, key) } -> std::convertible_to<type_in<Map>>;
};

} // namespace netlore
