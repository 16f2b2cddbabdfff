#pragma once

#include <netlore/embed/detail/step_table.hpp>
#include <netlore/embed/detail/walk_loop.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace netlore::detail {

/// The table for each step of a walk in turn; they repeat. Only a metapath has more than one. A
/// walk starts at every vertex that has an arc in the first.
using step_cycle = std::vector<shared_steps>;

/// Holds a `walk_loop`, so that a policy costs one indirect call a batch.
using batch_walker = std::function<void(walk_batch)>;

/// A walk policy applied to one graph. The rest of the library needs to know no more of a policy.
struct walk_plan {
    std::vector<step_cycle> cycles; ///< each gets its own walks
    batch_walker loop;
    std::vector<std::uint32_t> types; ///< of each vertex; empty unless the policy knows them
};

using shared_plan = std::shared_ptr<const walk_plan>;

/// The loop for walks whose steps do not depend on the previous vertex.
NETLORE_KERNEL batch_walker first_order_loop();

/// The plan that draws every step from one table.
NETLORE_KERNEL shared_plan plan_steps(shared_steps steps, batch_walker loop);

NETLORE_KERNEL shared_plan plan_first_order(shared_steps steps);
NETLORE_KERNEL shared_plan plan_node2vec(const shared_topology& graph, double p, double q);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/embed/detail/walk_plan.ipp>
#endif
