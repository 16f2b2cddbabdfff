#pragma once

#include <netlore/link/index_choice.hpp>
#include <netlore/support/detail/kernel.hpp>

namespace netlore::detail {

/// Finds the best single index, by trying those that the graph's size allows on links held out of
/// the graph itself.
NETLORE_KERNEL index_choice select_index(const network<>& net, const choice_options& options);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/detail/index_selection.ipp>
#endif
