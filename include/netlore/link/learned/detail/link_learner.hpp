#pragma once

#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/learned/detail/training_task.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <string>

namespace netlore::detail {

/// A scorer, or else the reason why there is none.
struct learning_outcome {
    shared_scorer scores;
    std::string reason = {};
};

inline learning_outcome too_small_to_learn() {
    return {nullptr, "the graph is too small to learn from, or too full"};
}

/// Trains the learned predictor. There is no scorer if the graph is too small, or if one of the
/// features does better alone.
NETLORE_KERNEL learning_outcome learn_links(const training_task& task, const run_options& run);

/// What `learned` does: it learns the links, as a forecast if the graph is dated, and else falls
/// back on the best single index.
NETLORE_KERNEL shared_scorer learn_or_select(training_task task, const run_options& run);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/learned/detail/link_learner.ipp>
#endif
