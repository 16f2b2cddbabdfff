#include <netlore/centrality/betweenness.hpp>
#include <netlore/centrality/detail/batch_dependencies.hpp>
#include <netlore/centrality/detail/folded_trees.hpp>
#include <netlore/centrality/detail/search_shape.hpp>
#include <netlore/centrality/detail/source_dependencies.hpp>
#include <netlore/graph/detail/transpose.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/parallel.hpp>
#include <netlore/support/detail/widest_vectors.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <optional>
#include <span>

namespace netlore {

namespace detail {

/// For each vertex, the sum of the sources' dependencies on it (Brandes 2001).
NETLORE_KERNEL std::vector<exact_sum> sum_dependencies(const folded_trees& folded,
                                                       const search_shape& shape,
                                                       std::span<const vertex_id> sources,
                                                       bool inverted, const run_options& run) {
    struct thread_state {
        std::optional<batch_dependencies> batched;
        std::optional<source_dependencies> single;
        std::vector<exact_sum> sums;
    };
    constexpr std::size_t width = batch_dependencies::width;
    const topology& graph = *folded.core;
    // A batch takes up to a kilobyte a vertex on each thread.
    const bool batched = !graph.weighted && !shape.thin() && graph.vertex_count() <= 2'000'000;
    const shared_topology incoming = batched ? transposed(folded.core, run) : nullptr;
    const auto lengths = graph.weighted ? arc_lengths(graph, inverted) : std::vector<double>{};

    const auto add_batch = [&](thread_state& mine, std::span<const vertex_id> batch) {
        bool added = false;
        if (mine.batched) {
            with_widest_vectors(
                [&](auto bytes) { added = mine.batched->add(batch, mine.sums, bytes); });
        }
        if (added) { return; }
        if (!mine.single) { mine.single.emplace(graph, lengths, folded.mass); }
        for (const vertex_id source : batch) { mine.single->add(source, mine.sums); }
    };
    auto states = parallel_for(
        {.count = sources.size(),
         .grain = batched ? width * (1 + (shape.grain() / 8)) : shape.grain(),
         .task = "counting shortest paths"},
        run,
        [&] {
            thread_state mine{{}, {}, std::vector<exact_sum>(graph.vertex_count())};
            if (incoming) { mine.batched.emplace(graph, *incoming, folded.mass); }
            return mine;
        },
        [&](thread_state& mine, slice some) {
            for (std::size_t first = some.first; first < some.last; first += width) {
                add_batch(mine, sources.subspan(first, std::min(width, some.last - first)));
            }
        });
    return merged(std::move(states), &thread_state::sums);
}

} // namespace detail

NETLORE_KERNEL std::vector<double> betweenness::scores(const bare_directed_network& net,
                                                       const run_options& run) const {
    const detail::topology& graph = net.topology();
    const std::size_t n = graph.vertex_count();
    const std::size_t wanted = detail::checked_count(samples, "the number of samples");
    const std::size_t count = wanted == 0 ? n : std::min(wanted, n);
    const detail::folded_trees folded(net.shared_topology(),
                                      count == n && !graph.directed && !graph.weighted);
    const detail::search_shape shape(*folded.core);
    shape.check(count, graph.weighted ? 15 : 1,
                "estimate it from fewer sources with the parameter samples");
    auto sources = detail::in_nearby_batches(*folded.core, detail::batch_dependencies::width);
    if (count < n) { random_stream(seed).shuffle_front(sources, count); }
    sources.resize(count);
    std::erase_if(sources, [&](vertex_id v) { return folded.core->degree(v) == 0; });

    const double scale =
        static_cast<double>(n) / static_cast<double>(count) / (graph.directed ? 1 : 2);
    const auto sums = detail::sum_dependencies(folded, shape, sources, invert_weights, run);
    std::vector<double> scores = folded.between;
    for (std::size_t v = 0; v < n; ++v) { scores[v] += scale * sums[v].value(); }
    return scores;
}

} // namespace netlore
