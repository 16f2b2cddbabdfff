#pragma once

#include <netlore/hetero/detail/learned_relation.hpp>
#include <netlore/hetero/detail/relation_scorer.hpp>
#include <netlore/hetero/detail/relation_split.hpp>
#include <netlore/hetero/relation.hpp>
#include <netlore/hetero/split_relation.hpp>
#include <netlore/link/any_predictor.hpp>
#include <netlore/link/automatic.hpp>
#include <netlore/link/evaluation/evaluate.hpp>

#include <concepts>
#include <utility>

namespace netlore {

/// Any predictor, restricted to one relation. Its lists hold the pairs of the two types that are
/// not related yet; in `top_links` the source has the first type. To score another pair throws.
///
/// `learned` learns from leak-free splits of the relation, with metapath counts and an embedding
/// among its features. So does `automatic`, the default, except on a huge or tiny graph, where it
/// chooses between embeddings and random walk with restart. The model's `choice()` says which it
/// took.
template <type_map TypeMap, std::copy_constructible Predictor = automatic> struct between {
    relation<TypeMap> pairs;
    Predictor method = {};

    template <descriptor Vertex>
        requires type_map_over<TypeMap, Vertex> && predictor<Predictor, Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& net,
                                                    const run_options& run) const {
        const detail::typed_path bound = pairs.on(net);
        detail::shared_scorer scores;
        if constexpr (std::same_as<Predictor, automatic>) {
            scores = detail::make_default_relation_scorer(bound, method.seed, run);
        } else if constexpr (requires { method.training_task_on(net); }) {
            scores = detail::make_learned_relation_scorer(method.training_task_on(net), bound, run);
        } else {
            scores = detail::scorer_for(net, method, run);
        }
        return detail::restricted_to(bound, std::move(scores));
    }
};

template <type_map TypeMap> between(relation<TypeMap>) -> between<TypeMap>;
template <type_map TypeMap, std::copy_constructible Predictor>
between(relation<TypeMap>, Predictor) -> between<TypeMap, Predictor>;

/// A predictor that is restricted to the relation in its member `pairs`.
template <class Predictor, class Vertex>
concept relation_predictor =
    predictor<Predictor, Vertex> && requires(const Predictor& method, const network<Vertex>& net) {
        { method.pairs.on(net) } -> std::same_as<detail::typed_path>;
    };

/// Evaluates on each `split_relation` that the options ask for.
template <graph_argument Graph, relation_predictor<vertex_of<Graph>> Predictor>
evaluation evaluate(const Graph& g, const Predictor& method, hidden_protocol protocol,
                    const evaluate_options& options = {}) {
    const run_options run = detail::run_options_of(options);
    const network<vertex_of<Graph>> net(g, run);
    const auto fit = [&](const detail::shared_topology& arcs) {
        const network<vertex_of<Graph>> training(arcs, net.directory(), run);
        return detail::scorer_for(training, method, run);
    };
    return detail::evaluate_relation(method.pairs.on(net), protocol, options, fit);
}

/// The same by the leak-free protocol.
template <graph_argument Graph, relation_predictor<vertex_of<Graph>> Predictor>
evaluation evaluate(const Graph& g, const Predictor& method, const evaluate_options& options = {}) {
    return evaluate(g, method, hidden_protocol::leak_free, options);
}

} // namespace netlore
