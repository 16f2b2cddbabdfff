#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/hetero/detail/path_counter.hpp>
#include <netlore/hetero/detail/relation_split.hpp>
#include <netlore/link/evaluation/detail/evaluator.hpp>
#include <netlore/support/detail/run.hpp>

#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

/// The graph that links the related pairs of a domain.
NETLORE_KERNEL topology related_pairs(const typed_path& relation, const pair_domain& domain,
                                      const run_options& run) {
    constexpr std::size_t max_related_pairs = 50'000'000;
    path_counter counter(relation);
    edge_batch pairs;
    for (const vertex_id u : domain.sides()[0]) {
        if (run.stop.stop_requested()) { throw cancelled(); }
        for (const vertex_id v : counter.partners(u)) {
            if (domain.holds({u, v}) && (domain.two_sided() || u < v)) { pairs.add(u, v); }
        }
        if (pairs.ends.size() > max_related_pairs) {
            fail<too_many_pairs>("the metapath ", relation.types->format_metapath(relation.path),
                                 " relates more than ", max_related_pairs,
                                 " pairs, which is too many to split");
        }
    }
    return build_topology(domain.vertex_count(), pairs, false, run);
}

NETLORE_KERNEL class relation_splitter {
public:
    relation_splitter(const typed_path& relation, const evaluate_options& options,
                      std::size_t round)
        : relation_(&relation), options_(&options), run_(run_options_of(options)) {
        split_.parts.round = round;
    }

    relation_split run(hidden_protocol protocol) && {
        held_out& parts = split_.parts;
        if (relation_->direct()) {
            set_domain(relation_->sides());
            parts.probe = distinct_pairs(choose_probe(*parts.known, *options_, parts.round));
            remove(parts.probe);
            return std::move(split_);
        }
        if (options_->split == split_kind::connected) {
            fail("a hidden relation has no connected split");
        }
        remove(protocol == hidden_protocol::leak_free
                   ? edges_of_held_out_vertices()
                   : choose_probe(*relation_->graph, *options_, parts.round));
        vertex_sides sides = relation_->sides();
        for (auto& side : sides) {
            std::erase_if(side, [&](vertex_id v) { return split_.training->degree(v) == 0; });
        }
        if (sides[1].empty() && !relation_->one_type()) { return std::move(split_); }
        set_domain(sides);
        const typed_path remaining{split_.training, relation_->types, relation_->path};
        const auto probe =
            edges_of(protocol == hidden_protocol::paper
                         ? *parts.known
                         : difference(*parts.known, related_pairs(remaining, *parts.domain, run_)))
                .ends;
        parts.probe.assign(probe.begin(), probe.end());
        return std::move(split_);
    }

private:
    /// Restricts the split to the pairs across `sides`, of which the related ones are the links.
    void set_domain(const vertex_sides& sides) {
        held_out& parts = split_.parts;
        parts.domain = std::make_shared<const pair_domain>(relation_->graph->vertex_count(), sides);
        parts.known =
            std::make_shared<const topology>(related_pairs(*relation_, *parts.domain, run_));
    }

    void remove(std::span<const id_pair> edges) {
        split_.training =
            std::make_shared<const topology>(without_edges(*relation_->graph, edges, run_));
    }

    /// The edges of this round's share of the vertices of the metapath's second type.
    [[nodiscard]] std::vector<id_pair> edges_of_held_out_vertices() const {
        const type_number type = relation_->path[1];
        std::vector<vertex_id> members = relation_->types->members(type);
        std::vector<id_pair> edges;
        for (const vertex_id u : deal(members, relation_->types->names[type] + " vertices",
                                      *options_, split_.parts.round)) {
            for (const vertex_id v : relation_->graph->neighbours(u)) { edges.push_back({u, v}); }
        }
        return edges;
    }

    const typed_path* relation_;
    const evaluate_options* options_;
    run_options run_;
    relation_split split_;
};

NETLORE_KERNEL relation_split hold_out_relation(const typed_path& relation,
                                                hidden_protocol protocol,
                                                const evaluate_options& options,
                                                std::size_t round) {
    return relation_splitter(relation, options, round).run(protocol);
}

NETLORE_KERNEL relation_split checked_relation_split(const typed_path& relation,
                                                     hidden_protocol protocol,
                                                     const evaluate_options& options,
                                                     std::int64_t round) {
    relation_split split =
        hold_out_relation(relation, protocol, options, checked_count(round, "the round"));
    if (split.parts.probe.empty()) {
        fail("the split leaves no pair of ", relation.types->format_metapath(relation.path),
             " to test on; both ends must keep an edge, so try another test share");
    }
    return split;
}

NETLORE_KERNEL evaluation evaluate_relation(
    const typed_path& relation, hidden_protocol protocol, const evaluate_options& options,
    const std::function<shared_scorer(const shared_topology&)>& fit) {
    evaluation report;
    for (std::int64_t round = 0; round < split_count(options); ++round) {
        const auto [training, parts] = checked_relation_split(relation, protocol, options, round);
        check_evaluation(parts, options);
        report += evaluate_in_domain(fit(training), *training, parts, options);
    }
    return report;
}

} // namespace netlore::detail
