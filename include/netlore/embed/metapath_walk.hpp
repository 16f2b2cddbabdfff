#pragma once

#include <netlore/embed/detail/metapath_plan.hpp>
#include <netlore/graph/detail/schema.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/graph/vertex_types.hpp>

#include <algorithm>
#include <functional>
#include <type_traits>
#include <vector>

namespace netlore {

/// Repeats a sequence of vertex types that ends as it starts, from every vertex of the first
/// type (metapath2vec; Dong et al. 2017). Each step is to a neighbour of the next type, by weight
/// if there are weights. With several metapaths, each gets its own walks.
template <type_map TypeMap> class metapath_walk {
    using key =
        std::conditional_t<std::is_pointer_v<TypeMap>, std::size_t,
                           std::remove_cvref_t<typename boost::property_traits<TypeMap>::key_type>>;

public:
    using metapath = std::vector<type_in<TypeMap>>;

    metapath_walk(TypeMap type_of, const metapath& path)
        : type_of_(std::move(type_of)), paths_(1, path) {}

    metapath_walk(TypeMap type_of, std::vector<metapath> paths)
        : type_of_(std::move(type_of)), paths_(std::move(paths)) {
        if (paths_.empty()) { detail::fail("a metapath walk needs at least one metapath"); }
    }

    /// The same walk with edge types: a network for each step of each metapath in turn, whose edges
    /// are the only ones that the step may take. See `edges_of_type`.
    template <direction Direction = boost::undirected_tag>
    [[nodiscard]] metapath_walk along(const std::vector<network<key, Direction>>& steps) const {
        std::size_t needed = 0;
        for (const metapath& path : paths_) { needed += std::max(path.size(), 1UZ) - 1; }
        if (steps.size() != needed) {
            detail::fail("the metapaths have ", needed, " steps, but got edges for ", steps.size());
        }
        metapath_walk narrowed = *this;
        narrowed.allowed_ = [steps](std::size_t step, const key& u, const key& v) {
            const network<key, Direction>& edges = steps[step];
            return edges.topology().linked(edges.id(u), edges.id(v));
        };
        return narrowed;
    }

    template <descriptor Vertex, direction Direction>
        requires type_map_over<TypeMap, Vertex>
    [[nodiscard]] detail::shared_plan plan(const network<Vertex, Direction>& net) const {
        const detail::typing_of<type_in<TypeMap>> types(net.vertices(), type_of_);
        const detail::schema links(net.topology(), types);
        std::vector<detail::type_path> paths(paths_.size());
        for (std::size_t i = 0; i < paths.size(); ++i) {
            paths[i] = links.path_of(paths_[i], types);
        }
        detail::step_filter filter;
        if (allowed_) {
            filter = [&](std::size_t step, vertex_id u, vertex_id v) {
                return allowed_(step, net.vertex(u), net.vertex(v));
            };
        }
        return detail::plan_metapaths(net.topology(), types, paths, filter);
    }

private:
    TypeMap type_of_;
    std::vector<metapath> paths_;
    /// Whether a step may take an arc; empty unless `along` has set it.
    std::function<bool(std::size_t, const key&, const key&)> allowed_;
};

/// The vertices of `g` with the edges of one type. It reads `g` itself, where edges of several
/// types may join the same two vertices.
template <graph_argument Graph, type_map_over<edge_of<Graph>> EdgeTypeMap>
network<vertex_of<Graph>, direction_of<Graph>>
edges_of_type(const Graph& g, const EdgeTypeMap& type_of, const type_in<EdgeTypeMap>& type) {
    const network<vertex_of<Graph>, direction_of<Graph>> net(g);
    detail::edge_batch edges;
    detail::for_each_listed_edge(g, [&](const auto& u, const auto& v, const edge_of<Graph>& e) {
        if (detail::read_property(type_of, e) == type) {
            edges.ends.push_back({net.id(u), net.id(v)});
        }
    });
    return net.with_topology(detail::build_topology(net.vertex_count(), edges, net.is_directed));
}

} // namespace netlore
