#pragma once

#include <netlore/embed/options.hpp>
#include <netlore/hetero/detail/relation_scorer.hpp>
#include <netlore/hetero/relation.hpp>
#include <netlore/link/embedding/vector_score.hpp>

#include <utility>
#include <vector>

namespace netlore {

/// Representation-learning link prediction (Jiang & Guan): embeds by metapath walks, and ranks the
/// pairs of a relation by 1 / (1 + distance). On pairs that are truly new, that score is worse than
/// chance, since busy vertices get long vectors; `between{pairs}` is the variant that works.
template <type_map TypeMap> struct rllp {
    relation<TypeMap> pairs;

    /// What the walks follow. If there are none, they go along the relation and back.
    std::vector<std::vector<type_in<TypeMap>>> metapaths = {};
    vector_score score = {.measure = vector_measure::euclidean};
    embed_options training = {};

    template <descriptor Vertex>
        requires type_map_over<TypeMap, Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        const detail::typed_path bound = pairs.on(net);
        std::vector<detail::type_path> paths(metapaths.size());
        for (std::size_t i = 0; i < paths.size(); ++i) {
            paths[i] = pairs.path_of(net, metapaths[i]);
        }
        return detail::make_metapath2vec_scorer(bound, std::move(paths), score, training, run);
    }
};

} // namespace netlore
