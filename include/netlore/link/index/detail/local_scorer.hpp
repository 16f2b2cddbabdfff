#pragma once

#include <netlore/link/detail/scorer.hpp>
#include <netlore/link/index/detail/bound_index.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <memory>

namespace netlore::detail {

/// Scores a local index by the two-hop walk, with pruning around hubs where the index allows it.
NETLORE_KERNEL shared_scorer make_local_scorer(std::unique_ptr<const bound_index> index);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/index/detail/local_scorer.ipp>
#endif
