#pragma once

#include <netlore/embed/detail/walk_plan.hpp>
#include <netlore/graph/detail/schema.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <functional>
#include <span>

namespace netlore::detail {

/// Says whether a step may take the arc between two vertices. The steps are numbered through all
/// the metapaths in turn. An empty filter allows every arc.
using step_filter = std::function<bool(std::size_t, vertex_id, vertex_id)>;

/// Plans walks that repeat each of the `paths`.
NETLORE_KERNEL shared_plan plan_metapaths(const topology& graph, const typing& types,
                                          std::span<const type_path> paths,
                                          const step_filter& allowed = {});

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/embed/detail/metapath_plan.ipp>
#endif
