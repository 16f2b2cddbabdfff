#include <netlore/link/detail/index_selection.hpp>
#include <netlore/link/learned/detail/fold_sampler.hpp>
#include <netlore/link/learned/detail/learned_scorer.hpp>
#include <netlore/link/learned/detail/link_learner.hpp>
#include <netlore/link/learned/detail/link_validation.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace netlore::detail {

template <class Scalar>
link_samples sample_folds(const training_task& task, const link_fold& first,
                          const walk_bounds& bounds, const sampling_plan& plan,
                          const run_options& run) {
    std::vector<link_samples> by_fold(std::min(plan.folds, task.most_folds));
    // Threads work on separate folds if there are enough, and else share each fold's rows.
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

/// `Scalar` is that of `link_samples`. As a parameter it keeps the networks' Eigen types out of
/// the header-only programs that do not train. This function has no inner loop, and `cold` saves
/// the compiler from inlining into it.
template <class Scalar>
[[gnu::cold]] learning_outcome train_and_validate(const training_task& task,
                                                  const run_options& run) {
    constexpr std::size_t fewest_hidden = 10;

    const link_fold first = task.fold(0, run);
    if (first.parts.probe.size() < fewest_hidden ||
        first.parts.non_link_count() < std::ssize(first.parts.probe)) {
        return too_small_to_learn();
    }
    const walk_bounds bounds(*task.graph);
    const sampling_plan plan(*first.training, first.parts, bounds.row_cost);
    link_samples samples = sample_folds<Scalar>(task, first, bounds, plan, run);
    const link_samples validation_set = samples.take_validation_set();
    if (std::min({samples.links(), validation_set.links(),
                  validation_set.size() - validation_set.links()}) < fewest_hidden) {
        return too_small_to_learn();
    }

    graph_features features(task.graph, bounds.walks, task.formulas, task.added(task.graph, run),
                            run);
    auto top_order_row = features.row_named("resource allocation");
    if (top_order_row && !top_pairs_are_links(samples, *top_order_row)) { top_order_row.reset(); }
    learned_parts<Scalar> parts{link_classifier<Scalar>(std::move(samples), task.seed, run),
                                plan.rate, top_order_row};
    const link_validation validation(parts.classifier, validation_set);
    const auto quality = validation.of_classifier();
    if (validation.an_index_beats(quality, features)) {
        return {nullptr, "a single index beat the learned model on held-out links"};
    }

    parts.importance = validation.importance(features.row_names(), run);
    parts.choice = sentence("a model learned from hidden links (AUC ", rounded(quality.auc, 3),
                            " on others), which leans most on ");
    for (std::size_t i = 0; i < std::min<std::size_t>(3, parts.importance.size()); ++i) {
        parts.choice += sentence(i == 0 ? "" : ", ", parts.importance[i].name, " (",
                                 std::round(100 * parts.importance[i].share), "%)");
    }
    return {std::make_shared<const learned_scorer<Scalar>>(std::move(features), bounds.row_cost,
                                                           std::move(parts))};
}

NETLORE_KERNEL learning_outcome learn_links(const training_task& task, const run_options& run) {
    return train_and_validate<float>(task, run);
}

NETLORE_KERNEL [[gnu::cold]] shared_scorer learn_or_select(training_task task,
                                                           const run_options& run) {
    if (!task.graph->chronology.empty()) { task = as_forecast(std::move(task)); }
    const auto [scores, reason] = learn_links(task, run);
    if (scores) { return scores; }
    const network<> plain = without_weights(numbered(task.graph));
    index_choice single = select_index(plain, {task.seed, run.threads, run.on_progress, run.stop});
    single.reason += "; " + reason;
    return single.make_scorer(plain, run);
}

} // namespace netlore::detail
