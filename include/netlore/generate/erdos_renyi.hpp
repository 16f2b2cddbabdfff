#pragma once

#include <netlore/generate/options.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>

namespace netlore {

/// The random graph G(n, p): each pair is linked with the given probability. It jumps from edge to
/// edge by geometric gaps (Batagelj & Brandes 2005), so it takes O(n + m).
NETLORE_KERNEL network<> erdos_renyi(std::int64_t vertices, double probability,
                                     const generate_options& options = {});

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/generate/detail/erdos_renyi.ipp>
#endif
