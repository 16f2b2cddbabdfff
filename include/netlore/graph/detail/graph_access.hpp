#pragma once

// One way to read each of the things that a graph is made of: sequences, tuples and property maps.

#include <boost/iterator/iterator_categories.hpp>

#include <concepts>
#include <functional>
#include <iterator>
#include <tuple>
#include <type_traits>
#include <utility>

namespace netlore::detail {

template <class Map, class Key>
    requires(!std::is_pointer_v<Map>)
auto read_property(const Map& map, const Key& key) -> decltype(get(map, key)) {
    return get(map, key);
}

/// Plain pointers are property maps too, but have no namespace to find `get` in.
template <class Value> Value read_property(const Value* map, std::size_t key) { return map[key]; }

template <class Map, class Key, class Value>
concept maps_to = requires(const Map& map, const Key& key) {
    { detail::read_property(map, key) } -> std::convertible_to<Value>;
};

/// An edge's weight or time, from a property map or from a function.
template <class Map, class Edge> double edge_number(const Map& map, const Edge& e) {
    if constexpr (maps_to<Map, Edge, double>) {
        return static_cast<double>(detail::read_property(map, e));
    } else {
        return static_cast<double>(std::invoke(map, e));
    }
}

template <class T>
concept has_member_begin = requires(T& items) {
    *items.begin();
    items.begin() != items.end();
};

/// What a range-based `for` accepts. Hand-written iterators often fall short of `std::ranges`.
template <class T>
concept iterable = has_member_begin<T> || requires(T& items) { std::ranges::end(items); };

template <class T>
concept iterator_pair = requires(std::remove_const_t<T>& pair) {
    *pair.first;
    ++pair.first;
    pair.first != pair.second;
};

/// A range, or a pair of iterators as Boost.Graph returns them.
template <class T>
concept sequence = iterable<std::remove_cvref_t<T>> || iterator_pair<std::remove_cvref_t<T>>;

/// The first and the last iterator of a sequence.
template <class T> auto bounds_of(T& items) {
    if constexpr (has_member_begin<T>) {
        return std::pair<decltype(items.begin()), decltype(items.end())>(items.begin(),
                                                                         items.end());
    } else if constexpr (iterable<T>) {
        return std::pair(std::ranges::begin(items), std::ranges::end(items));
    } else {
        return items;
    }
}

template <sequence T>
using iterator_of = decltype(detail::bounds_of(std::declval<std::remove_cvref_t<T>&>()).first);

template <sequence T>
using item_of = std::remove_cvref_t<decltype(*std::declval<iterator_of<T>&>())>;

/// Boost's iterators declare every operator, whether or not it compiles, so only their tag tells.
template <class Iterator>
concept random_access =
    std::derived_from<typename Iterator::iterator_concept, std::random_access_iterator_tag> ||
    (requires { typename std::iterator_traits<Iterator>::iterator_category; } &&
     std::convertible_to<typename boost::iterator_traversal<Iterator>::type,
                         boost::random_access_traversal_tag>);

template <class T>
concept single_pass = std::input_iterator<iterator_of<T>> && !std::forward_iterator<iterator_of<T>>;

template <class T>
concept has_size = requires(const std::remove_cvref_t<T>& items) { std::size(items); };

/// A sequence that can tell its length in O(1).
template <class T>
concept countable =
    has_size<T> || (iterator_pair<std::remove_cvref_t<T>> && random_access<iterator_of<T>>);

template <countable T> std::size_t length_of(const T& items) {
    if constexpr (has_size<T>) {
        return static_cast<std::size_t>(std::size(items));
    } else {
        return static_cast<std::size_t>(items.second - items.first);
    }
}

/// Calls `visit(item)` for each item, in one pass. It never assigns an iterator, which those of a
/// `filtered_graph` over a lambda do not allow.
template <sequence T, class Visit> void for_each_in(T&& items, Visit&& visit) {
    using mutable_type = std::remove_cvref_t<T>;
    if constexpr (iterable<std::remove_reference_t<T>>) {
        for (auto&& item : items) { visit(item); }
    } else if constexpr (!iterable<mutable_type>) {
        const auto last = items.second;
        for (auto next = items.first; next != last; ++next) { visit(*next); }
    } else if constexpr (std::copy_constructible<mutable_type>) {
        // A view such as std::views::filter cannot be iterated while it is const.
        detail::for_each_in(mutable_type(items), visit);
    } else {
        // Nor can a std::generator, which is const only because the verbs take a const reference.
        detail::for_each_in(const_cast<mutable_type&>(items), visit);
    }
}

/// A field of a pair, tuple or array.
template <std::size_t Index, class T>
    requires(!std::is_array_v<T>)
auto field_at(const T& fields) -> decltype(get<Index>(fields)) {
    return get<Index>(fields);
}

template <std::size_t Index, class T, std::size_t Size>
// NOLINTNEXTLINE(modernize-avoid-c-arrays): a user's edges may be one
const T& field_at(const T (&fields)[Size]) {
    return fields[Index];
}

template <std::size_t Index, class T>
using field_of = std::remove_cvref_t<decltype(detail::field_at<Index>(std::declval<const T&>()))>;

/// The length of a pair, tuple or array, and 0 for any other type.
template <class T> inline constexpr std::size_t field_count = std::extent_v<T>;

/// A `std::ranges::subrange` poses as a tuple of its two iterators, and is left out.
template <class T>
    requires requires {
        sizeof(std::tuple_size<T>);
        typename field_of<0, T>;
    } && (!iterable<T> || std::same_as<field_of<0, T>, item_of<T>>)
inline constexpr std::size_t field_count<T> = std::tuple_size_v<T>;

} // namespace netlore::detail
