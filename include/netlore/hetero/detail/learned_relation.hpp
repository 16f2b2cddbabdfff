#pragma once

#include <netlore/hetero/detail/typed_path.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/learned/detail/training_task.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>

namespace netlore::detail {

// These scorers are not yet restricted to the relation.

/// Learns a relation from leak-free splits of it, with metapath counts and an embedding beside the
/// features of `task`. If it cannot be learned, this falls back on `select_relation_scorer`.
NETLORE_KERNEL shared_scorer make_learned_relation_scorer(training_task task,
                                                          const typed_path& relation,
                                                          const run_options& run);

/// What `automatic` means for a relation: the learned predictor, unless the graph is too large.
NETLORE_KERNEL shared_scorer make_default_relation_scorer(const typed_path& relation,
                                                          std::uint64_t seed,
                                                          const run_options& run);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/hetero/detail/learned_relation.ipp>
#endif
