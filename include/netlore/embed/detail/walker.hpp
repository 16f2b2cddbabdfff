#pragma once

// The walks of a plan, in numbered batches: one seed gives the same walks at any number of threads.

#include <netlore/embed/detail/corpus.hpp>
#include <netlore/embed/detail/walk_plan.hpp>
#include <netlore/embed/options.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <vector>

namespace netlore::detail {

struct stored_walks {
    buffer<vertex_id> vertices;
    std::vector<std::vector<id_sequence>> batches; ///< views of `vertices`
};

NETLORE_KERNEL stored_walks store_walks(shared_plan plan, const walk_options& options);

/// The same walks, which are made again whenever a batch is asked for.
NETLORE_KERNEL corpus stream_walks(shared_plan plan, std::size_t vertex_count,
                                   const walk_options& options);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/embed/detail/walker.ipp>
#endif
