#include <netlore/embed/detail/metapath_plan.hpp>
#include <netlore/hetero/detail/learned_relation.hpp>
#include <netlore/hetero/detail/metapath_scorer.hpp>
#include <netlore/hetero/detail/relation_selection.hpp>
#include <netlore/hetero/detail/relation_split.hpp>
#include <netlore/link/detail/chosen_scorer.hpp>
#include <netlore/link/embedding/detail/vector_scorer.hpp>
#include <netlore/link/learned/detail/link_learner.hpp>
#include <netlore/link/learned/learned.hpp>

#include <utility>
#include <vector>

namespace netlore::detail {

/// Adds the counts of metapaths that make a round trip through another type before they reach the
/// relation's far end, and the score of an embedding over those round trips.
NETLORE_KERNEL void add_relation_features(added_features& features, const typed_path& whole,
                                          const shared_topology& fold, std::uint64_t seed,
                                          const run_options& run) {
    const typed_path relation{fold, whole.types, whole.path};
    const topology& graph = *relation.graph;
    const std::vector<type_path> trips = relation.round_trips();
    // A fold may have lost a type, but must have the same features as the whole graph.
    for (type_path path : whole.round_trips()) {
        // Within one type a count must be the same from both ends, as a round trip's already is.
        if (!relation.one_type() || path == relation.path) {
            path = concatenated(path, relation.path);
        }
        features.of_pairs.emplace_back(
            relation.types->format_metapath(path),
            make_metapath_scorer(relation.with_path(path), metapath_measure::count, run));
    }
    // Only one thread gives the same vectors every time.
    const embed_options training{.dimensions = 16,
                                 .walks_per_vertex = 1,
                                 .walk_length = 30,
                                 .typed_negatives = true,
                                 .learning_rate = 0.05,
                                 .seed = seed,
                                 .threads = 1};
    features.of_pairs.emplace_back(
        "embedding", make_embedding_scorer(plan_metapaths(graph, *relation.types, trips), graph,
                                           {vector_measure::input_output}, training, run));
}

/// How many items a leak-free split divides into folds: the edges of a direct relation, or else the
/// vertices of the metapath's second type.
NETLORE_KERNEL std::size_t fold_item_count(const typed_path& relation) {
    const typing& types = *relation.types;
    if (!relation.direct()) { return types.members(relation.path[1]).size(); }
    std::size_t arcs = 0;
    for (const vertex_id u : types.members(relation.path[0])) {
        for (const vertex_id v : relation.graph->neighbours(u)) {
            arcs += types[v] == relation.path[1] ? 1U : 0U;
        }
    }
    return relation.one_type() ? arcs / 2 : arcs;
}

NETLORE_KERNEL learning_outcome learn_relation(training_task task, const typed_path& relation,
                                               const run_options& run) try {
    constexpr std::size_t folds = 10;
    if (fold_item_count(relation) < folds) { return too_small_to_learn(); }
    task.most_folds = folds;
    task.fold = [&](std::size_t number, const run_options& inner) {
        const evaluate_options options{.folds = folds,
                                       .seed = scramble(~task.seed),
                                       .threads = inner.threads,
                                       .stop = inner.stop};
        auto split = hold_out_relation(relation, hidden_protocol::leak_free, options, number);
        return link_fold{std::move(split.training), std::move(split.parts)};
    };
    task.added = [&, given = task.added](const shared_topology& graph, const run_options& inner) {
        added_features features = given(graph, inner);
        add_relation_features(features, relation, graph, task.seed, inner);
        return features;
    };
    return learn_links(task, run);
} catch (const too_many_pairs&) {
    return {nullptr, "the relation has too many pairs to learn from"};
}

NETLORE_KERNEL shared_scorer make_learned_relation_scorer(training_task task,
                                                          const typed_path& relation,
                                                          const run_options& run) {
    const std::uint64_t seed = task.seed;
    const auto [scores, reason] = learn_relation(std::move(task), relation, run);
    if (scores) { return scores; }
    return with_choice(select_relation_scorer(relation, seed, run),
                       "no learned model, since " + reason);
}

NETLORE_KERNEL shared_scorer make_default_relation_scorer(const typed_path& relation,
                                                          std::uint64_t seed,
                                                          const run_options& run) {
    // A search passes every pair through the neural network, which limits the size.
    const std::size_t n = relation.graph->vertex_count();
    if (n > 200'000 || pair_domain(n, relation.sides()).pair_count() > 100'000'000) {
        return select_relation_scorer(relation, seed, run);
    }
    const learned<> method{seed};
    const network<> net = numbered(relation.graph);
    return make_learned_relation_scorer(method.training_task_on(net), relation, run);
}

} // namespace netlore::detail
