#pragma once

// Baselines that count the walks along a metapath between a relation's two types. They ignore
// weights. The relation's own metapath gives every unrelated pair 0, so by default the walks go
// there, back and, if the types differ, there again: actor, movie, actor, movie, actor.

#include <netlore/hetero/detail/metapath_scorer.hpp>
#include <netlore/hetero/relation.hpp>

#include <vector>

namespace netlore {

/// M(u, v), the number of walks along the metapath.
template <type_map TypeMap> struct metapath_count {
    relation<TypeMap> pairs;
    std::vector<type_in<TypeMap>> metapath = {};

    template <descriptor Vertex>
        requires type_map_over<TypeMap, Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        const detail::typed_path bound = pairs.on(net);
        return detail::make_metapath_index(bound, pairs.path_of(net, metapath),
                                           detail::metapath_measure::count, run);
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
        const detail::typed_path bound = pairs.on(net);
        return detail::make_metapath_index(bound, pairs.path_of(net, metapath),
                                           detail::metapath_measure::path_sim, run);
    }
};

} // namespace netlore
