#pragma once

#include <netlore/link/evaluation/detail/evaluator.hpp>
#include <netlore/link/evaluation/evaluation.hpp>
#include <netlore/link/evaluation/split.hpp>
#include <netlore/link/model.hpp>
#include <netlore/numeric/ranking_tally.hpp>

#include <cstdint>

namespace netlore {

/// Fits the predictor to the split's training network and ranks its probe links. The exact metrics
/// cover every non-link, in O(n + m) memory. Where that would take over a minute on one core, AUC
/// is sampled instead. The options that choose a split are not used.
template <descriptor Vertex, predictor<Vertex> Predictor>
evaluation evaluate(const link_split<Vertex>& split, const Predictor& method,
                    const evaluate_options& options = {}) {
    detail::check_evaluation(split.parts(), options);
    return detail::evaluate_in_domain(
        detail::scorer_for(split.training(), method, detail::run_options_of(options)),
        split.training().topology(), split.parts(), options);
}

/// Evaluates on each split that the options ask for, with `g` read as undirected. One seed gives
/// every predictor the same splits and negatives.
template <graph_argument Graph, predictor<vertex_of<Graph>> Predictor>
evaluation evaluate(const Graph& g, const Predictor& method, const evaluate_options& options = {}) {
    const network<vertex_of<Graph>> net(g, detail::run_options_of(options));
    return detail::evaluate_splits(
        [&](std::int64_t round) { return split_links(net, options, round); }, method, options);
}

} // namespace netlore
