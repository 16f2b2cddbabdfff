#pragma once

#include <netlore/hetero/detail/metapath_scorer.hpp>
#include <netlore/hetero/detail/relation_selection.hpp>
#include <netlore/hetero/split_relation.hpp>
#include <netlore/link/learned/detail/link_learner.hpp>

#include <memory>
#include <vector>

namespace netlore::detail {

/// Metapaths that make a detour through another type before they reach the relation's far end.
inline std::vector<type_path> detours(const typed_path& way) {
    std::vector<type_path> paths = round_trips(way);
    // Within one type a count must be the same from both ends, which a round trip's is.
    for (type_path& path : paths) {
        if (!way.one_type() || path == way.path) { path = joined(path, way.path); }
    }
    return paths;
}

/// Learns a relation from leak-free splits of it, with counts of metapaths and an embedding beside
/// the features that `task` has.
NETLORE_KERNEL learning_outcome learn_relation(training_task task, const typed_path& way,
                                               const run_options& run) try {
    task.most_folds = 10;
    const std::size_t dealt =
        way.direct() ? way.edges_of_first_step() : way.types->members(way.path[1]).size();
    if (dealt < 10) { return too_small_to_learn(); }
    task.fold = [&](std::size_t number, const run_options& inner) {
        const evaluate_options hiding{.folds = 10,
                                      .seed = scramble(~task.seed),
                                      .threads = inner.threads,
                                      .stop = inner.stop};
        auto split = relation_splitter(way, hiding, number).run(hidden_protocol::leak_free);
        return link_fold{std::make_shared<const topology>(std::move(split.training)),
                         std::move(split.parts)};
    };
    task.added = [&, own = task.added](const shared_topology& graph, const run_options& inner) {
        added_features fitted = own(graph, inner);
        const typed_path here{graph, way.types, way.path};
        for (const type_path& path : detours(way)) {
            fitted.of_pairs.emplace_back(
                way.types->spell(path),
                std::make_shared<const metapath_scorer>(here.along(path), false, inner));
        }
        // One thread, for one answer.
        const embed_options training{.dimensions = 16,
                                     .walks_per_vertex = 1,
                                     .walk_length = 30,
                                     .typed_negatives = true,
                                     .learning_rate = 0.05,
                                     .seed = task.seed,
                                     .threads = 1};
        fitted.of_pairs.emplace_back(
            "embedding", embedding_scorer(plan_metapaths(*graph, *way.types, round_trips(here)),
                                          *graph, {vector_measure::input_output}, training, inner));
        return fitted;
    };
    return learn_links(task, run);
} catch (const too_many_pairs&) {
    return {nullptr, "the relation has too many pairs to learn from"};
}

} // namespace netlore::detail
