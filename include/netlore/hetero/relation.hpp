#pragma once

#include <netlore/graph/detail/schema.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/graph/vertex_types.hpp>
#include <netlore/hetero/detail/typed_path.hpp>

#include <memory>
#include <vector>

namespace netlore {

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

    /// Binds the relation to a graph. Throws `invalid_input`, with the schema, if the graph has no
    /// such metapath.
    template <descriptor Vertex>
        requires type_map_over<TypeMap, Vertex>
    [[nodiscard]] detail::typed_path on(const network<Vertex>& net) const {
        const auto types =
            std::make_shared<const detail::typing_of<type_in<TypeMap>>>(net.vertices(), type_of_);
        const detail::schema links(net.topology(), *types);
        return detail::resolved({net.shared_topology(), types, links.path_of(path_, *types)},
                                links);
    }

    /// Translates another metapath into the type numbers that `on` uses.
    template <descriptor Vertex>
        requires type_map_over<TypeMap, Vertex>
    [[nodiscard]] detail::type_path path_of(const network<Vertex>& net,
                                            const metapath& other) const {
        if (other.empty()) { return {}; }
        const detail::typing_of<type_in<TypeMap>> types(net.vertices(), type_of_);
        return detail::schema(net.topology(), types).path_of(other, types);
    }

private:
    TypeMap type_of_;
    metapath path_;
};

} // namespace netlore
