#pragma once

#include <netlore/link/detail/scorer.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <string>

namespace netlore::detail {

/// The same scores, with a `choice()` that says why netlore chose them.
NETLORE_KERNEL shared_scorer with_choice(shared_scorer scores, std::string choice);

/// Likewise, but the best m / 10 links of `top` rank above all that `rest` scores.
NETLORE_KERNEL shared_scorer with_shortlist(shared_scorer rest, const scorer& top,
                                            const topology& graph, std::string choice,
                                            const run_options& run);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/detail/chosen_scorer.ipp>
#endif
