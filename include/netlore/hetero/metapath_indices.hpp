#pragma once

// Baselines that count the walks along a metapath between a relation's two types. They ignore
// weights. The relation's own metapath gives every unrelated pair 0, so by default the walks go
// there, back and, if the types differ, there again: actor, movie, actor, movie, actor.

#include <netlore/hetero/between.hpp>
#include <netlore/hetero/detail/metapath_scorer.hpp>

#include <memory>
#include <vector>

namespace netlore {

namespace detail {

template <class TypeMap, class Vertex>
shared_scorer metapath_index(const relation<TypeMap>& pairs,
                             const std::vector<type_in<TypeMap>>& metapath, bool relative,
                             const network<Vertex>& net, const run_options& run) {
    const typed_path way = pairs.on(net);
    const typed_path counted = way.along(metapath.empty() ? joined(way.round_trip(), way.path)
                                                          : pairs.path_of(net, metapath));
    counted.check(schema(*way.graph, *way.types));
    const std::string spelt = way.types->spell(counted.path);
    if (std::minmax(counted.path.front(), counted.path.back()) !=
        std::minmax(way.path.front(), way.path.back())) {
        fail("the metapath ", spelt, " does not join the types that the relation ",
             way.types->spell(way.path), " joins");
    }
    if (relative && (!way.one_type() || counted.path.size() % 2 == 0)) {
        fail("PathSim needs a metapath that goes to a type and the same way back, which ", spelt,
             " does not; count the metapaths instead");
    }
    return kept_to(way, std::make_shared<const metapath_scorer>(counted, relative, run));
}

} // namespace detail

/// M(u, v), the number of walks along the metapath.
template <type_map TypeMap> struct metapath_count {
    relation<TypeMap> pairs;
    std::vector<type_in<TypeMap>> metapath = {};

    template <descriptor Vertex>
        requires type_map_over<TypeMap, Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        return detail::metapath_index(pairs, metapath, false, net, run);
    }
};

/// PathSim: 2 M(u, v) / (M(u, u) + M(v, v)), for a relation within one type (Sun et al. 2011).
template <type_map TypeMap> struct path_sim {
    relation<TypeMap> pairs;
    std::vector<type_in<TypeMap>> metapath = {};

    template <descriptor Vertex>
        requires type_map_over<TypeMap, Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        return detail::metapath_index(pairs, metapath, true, net, run);
    }
};

} // namespace netlore
