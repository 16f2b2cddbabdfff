#pragma once

// Predictors that embed the training graph, read as undirected, and compare two vertices' vectors.
// A whole-graph question costs O(n²) products in O(n) memory. As with `embed`, only one thread
// gives the same scores every time.

#include <netlore/embed/options.hpp>
#include <netlore/embed/walk_policies.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/link/embedding/detail/vector_scorer.hpp>
#include <netlore/link/embedding/vector_score.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <concepts>

namespace netlore {

/// The predictor that embeds with any walk.
template <std::copy_constructible Walk> struct embedded {
    Walk walk;
    vector_score score = detail::default_vector_score;
    embed_options training = {};

    template <descriptor Vertex>
        requires walk_policy<Walk, Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        return detail::make_embedding_scorer(detail::plan_of(walk, net), net.topology(), score,
                                             training, run);
    }
};

/// DeepWalk: embeds with uniform walks, or weighted ones if there are weights (Perozzi et al.
/// 2014).
struct deepwalk {
    vector_score score = detail::default_vector_score;
    embed_options training = {};

    NETLORE_KERNEL [[nodiscard]] detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                   const run_options& run) const;
};

/// node2vec: embeds with `node2vec_walk{p, q}` (Grover & Leskovec 2016).
struct node2vec {
    double p = 1;
    double q = 1;
    vector_score score = detail::default_vector_score;
    embed_options training = {};

    NETLORE_KERNEL [[nodiscard]] detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                   const run_options& run) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/link/embedding/detail/embedding_indices.ipp>
#endif
