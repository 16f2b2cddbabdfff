#pragma once

#include <boost/iterator/iterator_categories.hpp>

#include <concepts>
#include <iterator>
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

/// Boost's iterators declare every operator, whether or not it compiles, so only their tag tells.
template <class Iterator>
concept random_access = requires { typename std::iterator_traits<Iterator>::iterator_category; } &&
                        std::convertible_to<typename boost::iterator_traversal<Iterator>::type,
                                            boost::random_access_traversal_tag>;

/// Visits a Boost.Graph iterator pair. It only copies iterators: those of a `filtered_graph` over
/// a lambda cannot be assigned.
template <class Iterator, class Visit>
void for_each_in(std::pair<Iterator, Iterator> range, Visit visit) {
    for (; range.first != range.second; ++range.first) { visit(*range.first); }
}

} // namespace netlore::detail
