#pragma once

#include <netlore/hetero/detail/path_counter.hpp>
#include <netlore/hetero/relation.hpp>
#include <netlore/link/evaluation/split.hpp>
#include <netlore/support/detail/checks.hpp>

#include <memory>
#include <vector>

namespace netlore {

/// How the pairs of a hidden relation are held out. A direct relation always loses a share of its
/// own edges.
enum class hidden_protocol : std::uint8_t {
    leak_free, ///< remove vertices of the metapath's second type; test the pairs that this parts
    leak_free_edges, ///< remove edges of any type; test likewise
    paper ///< remove edges and test every related pair, though most still have their path to show
};

namespace detail {

/// A split stores the related pairs, and refuses more than this.
inline constexpr std::size_t max_related_pairs = 50'000'000;

class too_many_pairs : public too_large {
public:
    using too_large::too_large;
};

inline topology related_pairs(const typed_path& way, const pair_domain& domain,
                              const run_options& run) {
    path_counter partners(way);
    edge_batch pairs;
    for (const vertex_id u : domain.sides()[0]) {
        if (run.stop.stop_requested()) { throw cancelled(); }
        for (const vertex_id v : partners(u)) {
            if (domain.holds({u, v}) && (domain.two_sided() || u < v)) { pairs.add(u, v); }
        }
        if (pairs.ends.size() > max_related_pairs) {
            fail<too_many_pairs>("the metapath ", way.types->spell(way.path), " relates more than ",
                                 max_related_pairs, " pairs, which is too many to split");
        }
    }
    return build_topology(domain.vertex_count(), pairs, false, run);
}

struct relation_split {
    topology training;
    held_out parts;
};

class relation_splitter {
public:
    relation_splitter(const typed_path& way, const evaluate_options& options, std::size_t round)
        : way_(&way), options_(&options), run_(run_options_of(options)) {
        split_.parts.round = round;
    }

    /// The probe is empty if no pair is left to test on.
    relation_split run(hidden_protocol protocol) && {
        held_out& parts = split_.parts;
        if (way_->direct()) {
            keep_to(way_->sides());
            parts.probe = distinct_pairs(choose_probe(*parts.known, *options_, parts.round));
            remove(parts.probe);
            return std::move(split_);
        }
        if (options_->split == split_kind::connected) {
            fail("a hidden relation has no connected split");
        }
        remove(protocol == hidden_protocol::leak_free
                   ? edges_of_some_vertices()
                   : choose_probe(*way_->graph, *options_, parts.round));
        vertex_sides sides = way_->sides();
        for (auto& side : sides) {
            std::erase_if(side, [&](vertex_id v) { return split_.training.degree(v) == 0; });
        }
        if (sides[1].empty() && !way_->one_type()) { return std::move(split_); }
        keep_to(sides);
        const typed_path left{std::make_shared<const topology>(split_.training), way_->types,
                              way_->path};
        const auto probe =
            edges_of(protocol == hidden_protocol::paper
                         ? *parts.known
                         : difference(*parts.known, related_pairs(left, *parts.domain, run_)))
                .ends;
        parts.probe.assign(probe.begin(), probe.end());
        return std::move(split_);
    }

private:
    void keep_to(const vertex_sides& sides) {
        held_out& parts = split_.parts;
        parts.domain = std::make_shared<const pair_domain>(way_->graph->vertex_count(), sides);
        parts.known = std::make_shared<const topology>(related_pairs(*way_, *parts.domain, run_));
    }

    void remove(std::span<const id_pair> edges) {
        split_.training = without_edges(*way_->graph, edges, run_);
    }

    [[nodiscard]] std::vector<id_pair> edges_of_some_vertices() const {
        const type_number type = way_->path[1];
        std::vector<vertex_id> members = way_->types->members(type);
        std::vector<id_pair> edges;
        for (const vertex_id u :
             deal(members, way_->types->names[type] + " vertices", *options_, split_.parts.round)) {
            for (const vertex_id v : way_->graph->neighbours(u)) { edges.push_back({u, v}); }
        }
        return edges;
    }

    const typed_path* way_;
    const evaluate_options* options_;
    run_options run_;
    relation_split split_;
};

} // namespace detail

/// Split number `round` of a relation, for `evaluate`, which then ranks the probe against the other
/// pairs of the two types alone. For a hidden relation, both ends of every pair have a training
/// edge.
template <readable_graph Graph, type_map_over<vertex_of<Graph>> TypeMap>
link_split<vertex_of<Graph>>
split_relation(const Graph& g, const relation<TypeMap>& pairs, hidden_protocol protocol,
               const evaluate_options& options = {}, std::int64_t round = 0) {
    const network<vertex_of<Graph>> net(g, detail::run_options_of(options));
    const detail::typed_path way = pairs.on(net);
    auto split = detail::relation_splitter(way, options, detail::checked_count(round, "the round"))
                     .run(protocol);
    if (split.parts.probe.empty()) {
        detail::fail("the split leaves no pair of ", way.types->spell(way.path),
                     " to test on; both ends must keep an edge, so try another test share");
    }
    return {net.with_topology(std::move(split.training)),
            std::make_shared<const detail::held_out>(std::move(split.parts))};
}

/// By the leak-free protocol.
template <readable_graph Graph, type_map_over<vertex_of<Graph>> TypeMap>
link_split<vertex_of<Graph>> split_relation(const Graph& g, const relation<TypeMap>& pairs,
                                            const evaluate_options& options = {},
                                            std::int64_t round = 0) {
    return split_relation(g, pairs, hidden_protocol::leak_free, options, round);
}

} // namespace netlore
