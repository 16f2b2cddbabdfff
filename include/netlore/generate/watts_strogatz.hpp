#pragma once

#include <netlore/generate/options.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>

namespace netlore {

/// The small world of Watts & Strogatz (1998): a ring in which each vertex is linked to its
/// `neighbours` nearest, whose edges then each move their far end, with the given probability, to a
/// uniform vertex that makes no loop or repeat. The result has exactly n · neighbours / 2 edges.
NETLORE_KERNEL network<> watts_strogatz(std::int64_t vertices, std::int64_t neighbours,
                                        double rewiring, const generate_options& options = {});

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/generate/detail/watts_strogatz.ipp>
#endif
