#pragma once

#include <netlore/graph/detail/topology.hpp>
#include <netlore/numeric/detail/exact_sum.hpp>
#include <netlore/structure/detail/many_source_search.hpp>
#include <netlore/support/detail/parallel.hpp>
#include <netlore/support/detail/widest_vectors.hpp>

#include <algorithm>
#include <span>
#include <vector>

namespace netlore::detail {

inline constexpr std::size_t search_width = 256;

/// For each vertex, the sum of `term(batch, distance, count)` over the batches of sources and the
/// distances up to `radius`, where `count` of the batch's sources reach the vertex at that
/// distance.
template <class Sum, class Term>
std::vector<Sum> distance_sums(const topology& graph,
                               const std::vector<std::span<const vertex_id>>& batches,
                               std::size_t radius, const run_options& run, Term term) {
    struct searcher {
        many_source_search<search_width> search;
        std::vector<Sum> sums;
    };
    auto searchers = parallel_for(
        {.count = batches.size(),
         .grain = light_grain / (graph.arc_count() + graph.vertex_count() + 1),
         .task = "measuring distances"},
        run,
        [&] {
            return searcher{many_source_search<search_width>(graph),
                            std::vector<Sum>(graph.vertex_count())};
        },
        [&](searcher& mine, slice some) {
            with_widest_vectors([&](auto /*bytes*/) {
                for (std::size_t batch = some.first; batch < some.last; ++batch) {
                    const auto add = [&](vertex_id v, std::size_t distance, const auto& arrived) {
                        mine.sums[index_of(v)] += term(batches[batch], distance, arrived.count());
                    };
                    mine.search.run(batches[batch], add, radius);
                }
            });
        });
    return merged(std::move(searchers), &searcher::sums);
}

/// Cuts `sources` into batches, in each of which `alike(first, other)` holds for all sources.
template <class Alike>
std::vector<std::span<const vertex_id>> batches_of(std::span<const vertex_id> sources,
                                                   Alike alike) {
    std::vector<std::span<const vertex_id>> batches;
    while (!sources.empty()) {
        std::size_t size = 1;
        while (size < std::min(search_width, sources.size()) && alike(sources[0], sources[size])) {
            ++size;
        }
        batches.push_back(sources.first(size));
        sources = sources.subspan(size);
    }
    return batches;
}

} // namespace netlore::detail
