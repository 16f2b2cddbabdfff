#pragma once

#include <netlore/graph/detail/contacts.hpp>
#include <netlore/link/evaluation/detail/held_out.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <vector>

namespace netlore::detail {

/// A history cut at one time. Its graph and probe number the `kept` vertices from 0.
struct time_split {
    std::vector<vertex_id> kept; ///< the vertices that have a link by then
    shared_topology training;
    held_out parts;
};

/// The `contacts` are among the vertices of `graph`, and sorted.
NETLORE_KERNEL time_split split_by_time(const topology& graph,
                                        const std::vector<timed_pair>& contacts,
                                        const evaluate_options& options);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/evaluation/detail/time_split.ipp>
#endif
