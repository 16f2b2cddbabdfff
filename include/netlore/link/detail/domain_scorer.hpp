#pragma once

#include <netlore/link/detail/pair_domain.hpp>
#include <netlore/link/detail/scorer.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <functional>
#include <memory>
#include <span>

namespace netlore::detail {

/// Gives the vertices that must not be proposed to a source, in any order. The span is valid until
/// the next call.
using partner_finder = std::function<std::span<const vertex_id>(vertex_id)>;

/// Restricts a scorer to the pairs of a domain. A few sources at a time are scored against their
/// possible partners alone, so nothing is computed or held for the other pairs. `related` may be
/// empty.
NETLORE_KERNEL shared_scorer restrict_to_domain(shared_scorer scores,
                                                std::shared_ptr<const pair_domain> domain,
                                                partner_finder related);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/detail/domain_scorer.ipp>
#endif
