#pragma once

#include <netlore/hetero/detail/typed_path.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>

namespace netlore::detail {

/// The default for a relation that cannot be learned: an embedding or random walk with restart,
/// whichever does better on held-out pairs. The scorer is not yet restricted to the relation.
NETLORE_KERNEL shared_scorer select_relation_scorer(const typed_path& relation, std::uint64_t seed,
                                                    const run_options& run);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/hetero/detail/relation_selection.ipp>
#endif
