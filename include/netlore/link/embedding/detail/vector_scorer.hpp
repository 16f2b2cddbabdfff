#pragma once

#include <netlore/embed/detail/vector_table.hpp>
#include <netlore/embed/detail/walk_plan.hpp>
#include <netlore/embed/options.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/embedding/vector_score.hpp>
#include <netlore/support/detail/kernel.hpp>

namespace netlore::detail {

/// The score that did best on ordinary networks; see docs/embeddings.md.
inline constexpr vector_score default_vector_score{vector_measure::input_output, 1};

/// Embeds a graph for a predictor. `run` supplies the threads, progress callback and stop token
/// that `options` leaves unset.
NETLORE_KERNEL shared_vectors train_vectors(const shared_plan& plan, const topology& graph,
                                            embed_options options, const run_options& run);

/// Scores the pairs of `graph` by vectors that were trained on it.
NETLORE_KERNEL shared_scorer make_vector_scorer(shared_vectors vectors, const topology& graph,
                                                const vector_score& score);

/// Trains vectors and scores by them.
NETLORE_KERNEL shared_scorer make_embedding_scorer(const shared_plan& plan, const topology& graph,
                                                   const vector_score& score,
                                                   const embed_options& options,
                                                   const run_options& run);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/embedding/detail/vector_scorer.ipp>
#endif
