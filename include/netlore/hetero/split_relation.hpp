#pragma once

#include <netlore/hetero/detail/relation_split.hpp>
#include <netlore/hetero/hidden_protocol.hpp>
#include <netlore/hetero/relation.hpp>
#include <netlore/link/evaluation/split.hpp>
#include <netlore/support/detail/checks.hpp>

#include <memory>
#include <utility>

namespace netlore {

/// Split number `round` of a relation, for `evaluate`, which then ranks the probe against the other
/// pairs of the two types alone. For a hidden relation, both ends of every pair have a training
/// edge.
template <graph_argument Graph, type_map_over<vertex_of<Graph>> TypeMap>
link_split<vertex_of<Graph>>
split_relation(const Graph& g, const relation<TypeMap>& pairs, hidden_protocol protocol,
               const evaluate_options& options = {}, std::int64_t round = 0) {
    const network<vertex_of<Graph>> net(g, detail::run_options_of(options));
    auto split = detail::checked_relation_split(pairs.on(net), protocol, options, round);
    return {{std::move(split.training), net.directory(), {}},
            std::make_shared<const detail::held_out>(std::move(split.parts))};
}

/// The same by the leak-free protocol.
template <graph_argument Graph, type_map_over<vertex_of<Graph>> TypeMap>
link_split<vertex_of<Graph>> split_relation(const Graph& g, const relation<TypeMap>& pairs,
                                            const evaluate_options& options = {},
                                            std::int64_t round = 0) {
    return split_relation(g, pairs, hidden_protocol::leak_free, options, round);
}

} // namespace netlore
