#pragma once

#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/evaluation/detail/held_out.hpp>
#include <netlore/link/feature_formulas.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace netlore::detail {

/// The features other than formulas, fitted to one graph.
struct added_features {
    std::vector<std::pair<std::string, shared_scorer>> of_pairs;
    std::vector<std::pair<std::string, std::vector<double>>> of_vertices;
};

/// A graph from which a tenth of the links to be predicted are hidden.
struct link_fold {
    shared_topology training;
    held_out parts;
};

/// Makes the fold with the given number.
using fold_maker = std::function<link_fold(std::size_t, const run_options&)>;

/// What the learned predictor is trained on.
struct training_task {
    shared_topology graph;
    fold_maker fold;
    /// Fits the features other than formulas to a fold, or to the whole graph.
    std::function<added_features(const shared_topology&, const run_options&)> added;
    feature_formulas formulas;
    std::uint64_t seed = 1;
    std::size_t most_folds = 40;
};

/// Folds that hide random links.
NETLORE_KERNEL fold_maker folds_of(const shared_topology& graph, std::uint64_t seed);

/// For a dated graph: the folds hide the latest links instead, and recent links are a feature.
NETLORE_KERNEL training_task as_forecast(training_task task);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/learned/detail/training_task.ipp>
#endif
