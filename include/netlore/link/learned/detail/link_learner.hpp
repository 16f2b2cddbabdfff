#pragma once

#include <netlore/link/evaluation/split.hpp>
#include <netlore/link/learned/detail/fold_sampler.hpp>
#include <netlore/link/learned/detail/learned_scorer.hpp>
#include <netlore/link/learned/detail/link_validation.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace netlore::detail {

/// A graph with a tenth of what is to be predicted hidden.
struct link_fold {
    shared_topology training;
    held_out parts;
};

/// What to learn from.
struct training_task {
    shared_topology graph;
    std::function<link_fold(std::size_t, const run_options&)> fold;
    std::function<added_features(const shared_topology&, const run_options&)> added;
    feature_formulas formulas;
    std::uint64_t seed = 1;
    std::size_t most_folds = 40;
};

/// A scorer, or else the reason why there is none.
struct learning_outcome {
    shared_scorer scores;
    std::string reason = {};
};

inline learning_outcome too_small_to_learn() {
    return {nullptr, "the graph is too small to learn from, or too full"};
}

template <class Scalar>
link_samples sample_folds(const training_task& task, const link_fold& first,
                          const walk_bounds& bounds, const sampling_plan& plan,
                          const run_options& run) {
    std::vector<link_samples> by_fold(std::min(plan.folds, task.most_folds));
    // Threads share out the folds if there are enough, and else each fold's rows.
    const bool by_folds = by_fold.size() >= 2 * thread_count(run);
    const run_options inner = by_folds ? on_this_thread(run) : run;
    parallel_for({.count = by_fold.size(), .task = "describing pairs"},
                 by_folds ? run : on_this_thread(run), [&](std::size_t i) {
                     std::optional<link_fold> own;
                     const link_fold& fold = i == 0 ? first : own.emplace(task.fold(i, inner));
                     const graph_features features(fold.training, bounds.walks, task.formulas,
                                                   task.added(fold.training, inner), inner);
                     by_fold[i] = fold_sampler<Scalar>(features, fold.parts, plan,
                                                       random_stream(task.seed, i)())
                                      .run(inner);
                 });
    return joined(by_fold);
}

template <class Classifier = link_classifier<>>
learning_outcome learn_links(const training_task& task, const run_options& run) {
    constexpr std::size_t fewest_hidden = 10;

    const link_fold first = task.fold(0, run);
    if (first.parts.probe.size() < fewest_hidden ||
        first.parts.non_link_count() < std::ssize(first.parts.probe)) {
        return too_small_to_learn();
    }
    const walk_bounds bounds(*task.graph);
    const sampling_plan plan(*first.training, first.parts, bounds.row_cost);
    link_samples samples =
        sample_folds<typename Classifier::matrix::Scalar>(task, first, bounds, plan, run);
    const link_samples unseen = samples.take_kept_back();
    if (std::min({samples.links(), unseen.links(), unseen.size() - unseen.links()}) <
        fewest_hidden) {
        return too_small_to_learn();
    }

    graph_features features(task.graph, bounds.walks, task.formulas, task.added(task.graph, run),
                            run);
    auto sure_index = features.row_named("resource allocation");
    if (sure_index && !is_sure_at_top(samples, *sure_index)) { sure_index.reset(); }
    learned_parts<Classifier> parts{Classifier(std::move(samples), task.seed, run), plan.rate,
                                    sure_index};
    const link_validation validation(parts.classifier, unseen);
    const auto merit = validation.of_classifier();
    if (validation.an_index_beats(merit, features)) {
        return {nullptr, "a single index beat the learned model on held-out links"};
    }

    parts.importance = validation.importance(features.row_names(), run);
    parts.choice = sentence("a model learned from hidden links (AUC ", rounded(merit.auc, 3),
                            " on others), which leans most on ");
    for (std::size_t i = 0; i < std::min<std::size_t>(3, parts.importance.size()); ++i) {
        parts.choice += sentence(i == 0 ? "" : ", ", parts.importance[i].name, " (",
                                 std::round(100 * parts.importance[i].share), "%)");
    }
    return {std::make_shared<const learned_scorer<Classifier>>(std::move(features), bounds.row_cost,
                                                               std::move(parts))};
}

} // namespace netlore::detail
