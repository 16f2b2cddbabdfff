#pragma once

#include <netlore/link/index_choice.hpp>
#include <netlore/structure/profile.hpp>
#include <netlore/support/detail/kernel.hpp>

namespace netlore {

/// The scheme of Li & Xu (2017): an index over common neighbours where clustering and mean degree
/// are both high, and else one over paths. They give no thresholds; ours are 0.5 and 10. They do
/// not treat bipartite graphs, which get L3.
NETLORE_KERNEL index_choice recommend(const network_profile& facts);

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/link/detail/recommend.ipp>
#endif
