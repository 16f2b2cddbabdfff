#include <netlore/hetero/detail/typed_path.hpp>

#include <algorithm>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL type_path concatenated(type_path first, const type_path& second) {
    first.insert(first.end(), second.begin() + 1, second.end());
    return first;
}

NETLORE_KERNEL type_path backwards(const type_path& path) { return {path.rbegin(), path.rend()}; }

NETLORE_KERNEL typed_path typed_path::with_path(type_path other) const {
    return {graph, types, std::move(other)};
}

NETLORE_KERNEL type_path typed_path::round_trip() const {
    return one_type() ? path : concatenated(path, backwards(path));
}

NETLORE_KERNEL std::vector<type_path> typed_path::round_trips() const {
    constexpr std::size_t most = 8;
    const schema links(*graph, *types);
    // A breadth-first search of the schema, which keeps one shortest path to each type.
    std::vector<type_path> reached = {{path.front()}};
    std::vector<type_path> trips = {round_trip()};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const type_number type : links.after(reached[i].back())) {
            const auto ends_there = [&](const type_path& known) { return known.back() == type; };
            if (trips.size() == most || std::ranges::any_of(reached, ends_there)) { continue; }
            reached.push_back(concatenated(reached[i], {reached[i].back(), type}));
            const type_path trip = with_path(reached.back()).round_trip();
            if (trip != trips.front()) { trips.push_back(trip); }
        }
    }
    return trips;
}

NETLORE_KERNEL vertex_sides typed_path::sides() const {
    return {types->members(path.front()),
            one_type() ? std::vector<vertex_id>{} : types->members(path.back())};
}

NETLORE_KERNEL void typed_path::check(const schema& links) const {
    links.check_walkable(path);
    if (one_type() && path != backwards(path)) {
        links.refuse("the metapath ", types->format_metapath(path),
                     " joins a type to itself, so it must read the same backwards");
    }
}

NETLORE_KERNEL typed_path resolved(typed_path given, const schema& links) {
    if (given.direct()) { given.path = links.shortest(given.path[0], given.path[1]); }
    given.check(links);
    return given;
}

} // namespace netlore::detail
