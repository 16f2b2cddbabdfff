#pragma once

#include <netlore/hetero/detail/typed_path.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>

namespace netlore::detail {

enum class metapath_measure : std::uint8_t {
    count,   ///< M(u, v), the number of walks
    path_sim ///< 2 M(u, v) / (M(u, u) + M(v, v))
};

/// Scores by the walks along a metapath. It may be asked only about the types at the metapath's
/// ends, and only for full rows, as `restricted_to` ensures.
NETLORE_KERNEL shared_scorer make_metapath_scorer(const typed_path& metapath,
                                                  metapath_measure measure, const run_options& run);

/// Scores a relation by the walks along `metapath`, which is checked. If that is empty, the walks
/// make the relation's round trip and then follow the relation again.
NETLORE_KERNEL shared_scorer make_metapath_index(const typed_path& relation, type_path metapath,
                                                 metapath_measure measure, const run_options& run);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/hetero/detail/metapath_scorer.ipp>
#endif
