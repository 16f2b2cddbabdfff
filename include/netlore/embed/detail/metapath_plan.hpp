#pragma once

#include <netlore/embed/detail/walk_plan.hpp>
#include <netlore/graph/detail/schema.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <functional>
#include <span>

namespace netlore::detail {

/// Says whether a step may take the arc between two vertices. An empty filter allows every arc.
using arc_filter = std::function<bool(vertex_id, vertex_id)>;

/// Plans walks that repeat each of the `paths`. `filters` is empty, or has an entry for each step
/// of each path in turn.
NETLORE_KERNEL walk_plan plan_metapaths(const topology& graph, const typing& types,
                                        std::span<const type_path> paths,
                                        std::span<const arc_filter> filters = {});

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/embed/detail/metapath_plan.ipp>
#endif
