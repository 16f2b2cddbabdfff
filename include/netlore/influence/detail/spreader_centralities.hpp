#pragma once

#include <netlore/influence/detail/bare_problem.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <array>
#include <vector>

namespace netlore::detail {

/// Each vertex's degree, betweenness and PageRank, as signs of a good spreader. Betweenness ignores
/// weights, and samples its sources on a large graph. PageRank runs against the arcs, so that it
/// rewards reaching others.
NETLORE_KERNEL std::array<std::vector<double>, 3>
spreader_centralities(const bare_problem& problem);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/influence/detail/spreader_centralities.ipp>
#endif
