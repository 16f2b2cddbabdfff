#pragma once

// Scorers that are restricted to the pairs of one relation.

#include <netlore/embed/options.hpp>
#include <netlore/hetero/detail/typed_path.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/embedding/vector_score.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <vector>

namespace netlore::detail {

/// Restricts a scorer to the pairs of the relation's two types that are not related yet.
NETLORE_KERNEL shared_scorer restricted_to(const typed_path& relation, shared_scorer inner);

/// Scores a relation by vectors from walks along the `metapaths`, or along its own round trip if
/// there are none.
NETLORE_KERNEL shared_scorer make_metapath2vec_scorer(const typed_path& relation,
                                                      std::vector<type_path> metapaths,
                                                      const vector_score& score,
                                                      const embed_options& training,
                                                      const run_options& run);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/hetero/detail/relation_scorer.ipp>
#endif
