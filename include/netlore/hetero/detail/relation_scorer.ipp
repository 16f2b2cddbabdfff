#include <netlore/embed/detail/metapath_plan.hpp>
#include <netlore/hetero/detail/path_counter.hpp>
#include <netlore/hetero/detail/relation_scorer.hpp>
#include <netlore/link/detail/domain_scorer.hpp>
#include <netlore/link/embedding/detail/vector_scorer.hpp>

#include <algorithm>
#include <memory>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL shared_scorer restricted_to(const typed_path& relation, shared_scorer inner) {
    partner_finder related;
    if (!relation.direct()) {
        related = [counter = path_counter(relation)](vertex_id source) mutable {
            return counter.partners(source);
        };
    }
    return restrict_to_domain(
        std::move(inner),
        std::make_shared<const pair_domain>(relation.graph->vertex_count(), relation.sides()),
        std::move(related));
}

NETLORE_KERNEL shared_scorer make_metapath2vec_scorer(const typed_path& relation,
                                                      std::vector<type_path> metapaths,
                                                      const vector_score& score,
                                                      const embed_options& training,
                                                      const run_options& run) {
    if (metapaths.empty()) { metapaths.push_back(relation.round_trip()); }
    for (const type_number end : {relation.path.front(), relation.path.back()}) {
        const auto visits_end = [&](const auto& path) { return std::ranges::contains(path, end); };
        if (std::ranges::none_of(metapaths, visits_end)) {
            fail("no metapath visits the type ", relation.types->names[end],
                 ", so its vertices would get no vectors");
        }
    }
    const topology& graph = *relation.graph;
    return restricted_to(relation,
                         make_embedding_scorer(plan_metapaths(graph, *relation.types, metapaths),
                                               graph, score, training, run));
}

} // namespace netlore::detail
