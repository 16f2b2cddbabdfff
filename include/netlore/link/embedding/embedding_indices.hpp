#pragma once

// Predictors that embed the training graph, read as undirected, and compare two vertices' vectors.
// A whole-graph question costs O(n²) products in O(n) memory. As with `embed`, only one thread
// gives the same scores every time.

#include <netlore/embed/skip_gram.hpp>
#include <netlore/link/embedding/detail/vector_scorer.hpp>

#include <cmath>
#include <memory>

namespace netlore {

namespace detail {

/// The call's `run` holds, but for what the predictor sets itself.
template <class Bias>
std::shared_ptr<const learned_vectors> learn(walk_plan<Bias> plan, const topology& graph,
                                             embed_options options, const run_options& run) {
    options.threads = options.threads != 0 ? options.threads : run.threads;
    if (!options.on_progress) { options.on_progress = run.on_progress; }
    if (!options.stop.stop_possible()) { options.stop = run.stop; }
    return std::make_shared<const learned_vectors>(
        train_on_walks(std::move(plan), graph.vertex_count(), options));
}

template <class Bias>
shared_scorer embedding_scorer(walk_plan<Bias> plan, const topology& graph,
                               const vector_score& score, const embed_options& options,
                               const run_options& run) {
    if (!(std::abs(score.degree_weight) <= 1e9)) {
        fail("degree_weight must lie between -1e9 and 1e9, not ", score.degree_weight);
    }
    return std::make_shared<const vector_scorer>(learn(std::move(plan), graph, options, run), graph,
                                                 score);
}

/// What did best on ordinary networks; see docs/embeddings.md.
inline constexpr vector_score default_vector_score{vector_measure::input_output, 1};

} // namespace detail

/// The predictor that embeds with any walk.
template <std::copy_constructible Walk> struct embedded {
    Walk walk;
    vector_score score = detail::default_vector_score;
    embed_options training = {};

    template <descriptor Vertex>
        requires walk_policy<Walk, Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        return detail::embedding_scorer(detail::plan_of(walk, net), net.topology(), score, training,
                                        run);
    }
};

/// Over uniform walks, or weighted ones if there are weights (Perozzi et al. 2014).
struct deepwalk {
    vector_score score = detail::default_vector_score;
    embed_options training = {};

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        return detail::embedding_scorer(weighted_walk::plan(net), net.topology(), score, training,
                                        run);
    }
};

/// Over `node2vec_walk{p, q}` (Grover & Leskovec 2016).
struct node2vec {
    double p = 1;
    double q = 1;
    vector_score score = detail::default_vector_score;
    embed_options training = {};

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        return detail::embedding_scorer(node2vec_walk{p, q}.plan(net), net.topology(), score,
                                        training, run);
    }
};

} // namespace netlore
