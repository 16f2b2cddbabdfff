#pragma once

#include <netlore/embed/metapath_walk.hpp>
#include <netlore/hetero/between.hpp>
#include <netlore/link/embedding/embedding_indices.hpp>

#include <vector>

namespace netlore {

/// Representation-learning link prediction (Jiang & Guan): embeds by metapath walks, and ranks the
/// pairs of a relation by 1 / (1 + distance). On pairs that are truly new, that score is worse than
/// chance, since busy vertices get long vectors; `between{pairs}` is the variant that works.
template <type_map TypeMap> struct rllp {
    relation<TypeMap> pairs;

    /// If there are none, the relation's own metapath, there and back.
    std::vector<std::vector<type_in<TypeMap>>> metapaths = {};
    vector_score score = {.measure = vector_measure::euclidean};
    embed_options training = {};

    template <descriptor Vertex>
        requires type_map_over<TypeMap, Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        const detail::typed_path way = pairs.on(net);
        std::vector<detail::type_path> paths;
        paths.reserve(metapaths.size());
        for (const auto& path : metapaths) { paths.push_back(pairs.path_of(net, path)); }
        if (paths.empty()) { paths.push_back(way.round_trip()); }
        for (const detail::type_number end : {way.path.front(), way.path.back()}) {
            if (std::ranges::none_of(
                    paths, [&](const auto& path) { return std::ranges::count(path, end) > 0; })) {
                detail::fail("no metapath visits the type ", way.types->names[end],
                             ", so its vertices would get no vectors");
            }
        }
        return detail::kept_to(
            way, detail::embedding_scorer(detail::plan_metapaths(*way.graph, *way.types, paths),
                                          *way.graph, score, training, run));
    }
};

} // namespace netlore
