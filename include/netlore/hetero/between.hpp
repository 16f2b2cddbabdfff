#pragma once

#include <netlore/hetero/detail/learned_relation.hpp>
#include <netlore/hetero/detail/path_counter.hpp>
#include <netlore/hetero/detail/relation_selection.hpp>
#include <netlore/hetero/relation.hpp>
#include <netlore/hetero/split_relation.hpp>
#include <netlore/link/automatic.hpp>
#include <netlore/link/detail/domain_scorer.hpp>
#include <netlore/link/evaluation/evaluate.hpp>

#include <concepts>
#include <memory>

namespace netlore {

namespace detail {

/// Keeps a scorer to the pairs of the relation's types that are not related yet.
inline shared_scorer kept_to(const typed_path& way, shared_scorer inner) {
    return std::make_shared<const domain_scorer>(
        std::move(inner),
        std::make_shared<const pair_domain>(way.graph->vertex_count(), way.sides()),
        way.direct() ? partner_finder{} : partner_finder(path_counter(way)));
}

template <class Learned, class Vertex>
shared_scorer learned_or_tried(const Learned& method, const network<Vertex>& net,
                               const typed_path& way, const run_options& run) {
    const auto [scores, reason] = learn_relation(method.training_task_on(net), way, run);
    if (scores) { return scores; }
    return with_choice(relation_selection(numbered(net), way, method.seed, run).run(),
                       "no learned model, since " + reason);
}

} // namespace detail

/// Any predictor, kept to one relation. Its lists hold the pairs of the two types that are not
/// related yet; in `top_links` the source has the first type. To score another pair throws.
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
        const detail::typed_path way = pairs.on(net);
        if constexpr (std::same_as<Predictor, automatic>) {
            // A search takes every pair through the learned network.
            const bool moderate =
                net.vertex_count() <= 200'000 &&
                detail::pair_domain(net.vertex_count(), way.sides()).pair_count() <= 100'000'000;
            return detail::kept_to(
                way, moderate
                         ? detail::learned_or_tried(learned{method.seed}, net, way, run)
                         : detail::relation_selection(detail::numbered(net), way, method.seed, run)
                               .run());
        } else if constexpr (requires { method.training_task_on(net); }) {
            return detail::kept_to(way, detail::learned_or_tried(method, net, way, run));
        } else {
            return detail::kept_to(way, detail::scorer_for(net, method, run));
        }
    }
};

template <type_map TypeMap> between(relation<TypeMap>) -> between<TypeMap>;
template <type_map TypeMap, std::copy_constructible Predictor>
between(relation<TypeMap>, Predictor) -> between<TypeMap, Predictor>;

/// A predictor that is kept to its member `pairs`.
template <class Predictor, class Vertex>
concept relation_predictor =
    predictor<Predictor, Vertex> && requires(const Predictor& method, const network<Vertex>& net) {
        { method.pairs.on(net) } -> std::same_as<detail::typed_path>;
    };

/// Evaluates on each `split_relation` that the options ask for.
template <readable_graph Graph, relation_predictor<vertex_of<Graph>> Predictor>
evaluation evaluate(const Graph& g, const Predictor& method, hidden_protocol protocol,
                    const evaluate_options& options = {}) {
    const network<vertex_of<Graph>> net(g, detail::run_options_of(options));
    return detail::evaluate_splits(
        [&](std::int64_t round) {
            return split_relation(net, method.pairs, protocol, options, round);
        },
        method, options);
}

/// By the leak-free protocol.
template <readable_graph Graph, relation_predictor<vertex_of<Graph>> Predictor>
evaluation evaluate(const Graph& g, const Predictor& method, const evaluate_options& options = {}) {
    return evaluate(g, method, hidden_protocol::leak_free, options);
}

} // namespace netlore
