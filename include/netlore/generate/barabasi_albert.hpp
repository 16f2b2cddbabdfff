#pragma once

#include <netlore/generate/options.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>

namespace netlore {

/// Growth by preferential attachment (Barabási & Albert 1999). It starts from a star of `links`
/// edges; each later vertex links to `links` distinct earlier ones, chosen in proportion to their
/// degree. The result has exactly links · (vertices − links) edges. O(n + m).
NETLORE_KERNEL network<> barabasi_albert(std::int64_t vertices, std::int64_t links,
                                         const generate_options& options = {});

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/generate/detail/barabasi_albert.ipp>
#endif
