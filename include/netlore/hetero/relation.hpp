#pragma once

#include <netlore/graph/detail/schema.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/graph/vertex_types.hpp>
#include <netlore/link/detail/pair_domain.hpp>

#include <algorithm>
#include <memory>
#include <vector>

namespace netlore {

namespace detail {

/// `first`, and then `second` from where that ends.
inline type_path joined(type_path first, const type_path& second) {
    first.insert(first.end(), second.begin() + 1, second.end());
    return first;
}

/// A metapath on one undirected graph.
struct typed_path {
    shared_topology graph;
    std::shared_ptr<const typing> types;
    type_path path;

    [[nodiscard]] bool direct() const { return path.size() == 2; }
    [[nodiscard]] bool one_type() const { return path.front() == path.back(); }
    [[nodiscard]] type_path backwards() const { return {path.rbegin(), path.rend()}; }
    [[nodiscard]] type_path round_trip() const {
        return one_type() ? path : joined(path, backwards());
    }
    [[nodiscard]] typed_path along(type_path other) const {
        return {graph, types, std::move(other)};
    }

    /// The vertices of its first type and, if that is another, of its last.
    [[nodiscard]] vertex_sides sides() const {
        return {types->members(path.front()),
                one_type() ? std::vector<vertex_id>{} : types->members(path.back())};
    }

    [[nodiscard]] std::size_t edges_of_first_step() const {
        std::size_t arcs = 0;
        for (const vertex_id u : types->members(path[0])) {
            for (const vertex_id v : graph->neighbours(u)) {
                arcs += (*types)[v] == path[1] ? 1U : 0U;
            }
        }
        return path[0] == path[1] ? arcs / 2 : arcs;
    }

    void check(const schema& links) const {
        links.check_walkable(path);
        if (one_type() && path != backwards()) {
            links.refuse("the metapath ", types->spell(path),
                         " joins a type to itself, so it must read the same backwards");
        }
    }
};

} // namespace detail

/// The pairs that a metapath joins, such as an actor and the director of one of their movies. Two
/// types stand for the shortest metapath between them. A relation of one step is *direct*: its
/// pairs are edges. Any other is *hidden*. It reads a graph as undirected.
template <type_map TypeMap> class relation {
public:
    using metapath = std::vector<type_in<TypeMap>>;

    relation(TypeMap type_of, metapath path)
        : type_of_(std::move(type_of)), path_(std::move(path)) {
        if (path_.size() < 2) { detail::fail("a relation needs two types, or a whole metapath"); }
    }

    /// Throws `invalid_input`, with the schema, if the graph has no such metapath.
    template <descriptor Vertex>
        requires type_map_over<TypeMap, Vertex>
    [[nodiscard]] detail::typed_path on(const network<Vertex>& net) const {
        const auto types =
            std::make_shared<const detail::typing_of<type_in<TypeMap>>>(net.vertices(), type_of_);
        const detail::schema links(net.topology(), *types);
        detail::typed_path found{net.shared_topology(), types, links.path_of(path_, *types)};
        if (found.direct()) { found.path = links.shortest(found.path[0], found.path[1]); }
        found.check(links);
        return found;
    }

    /// Another metapath over the same types, in the numbers that `on` gives them.
    template <descriptor Vertex>
    [[nodiscard]] detail::type_path path_of(const network<Vertex>& net,
                                            const metapath& other) const {
        const detail::typing_of<type_in<TypeMap>> types(net.vertices(), type_of_);
        return detail::schema(net.topology(), types).path_of(other, types);
    }

private:
    TypeMap type_of_;
    metapath path_;
};

} // namespace netlore
