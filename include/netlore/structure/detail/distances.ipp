#include <netlore/structure/detail/breadth_first.hpp>
#include <netlore/structure/detail/distances.hpp>
#include <netlore/structure/detail/many_source_search.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/parallel.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <span>
#include <vector>

namespace netlore::detail {

/// A lower bound on the diameter that is usually exact: in each component, the distance from a
/// farthest vertex to its own farthest.
NETLORE_KERNEL std::size_t double_sweep(const topology& graph) {
    breadth_first out(graph);
    breadth_first back(graph);
    std::size_t longest = 0;
    for (const vertex_id root : graph.ids()) {
        if (out.distance(root) != breadth_first::unreached) { continue; }
        longest =
            std::max<std::size_t>(longest, back.distance(back.from(out.from(root).back()).back()));
    }
    return longest;
}

NETLORE_KERNEL distance_summary summarise_distances(const topology& graph, std::size_t wanted,
                                                    std::uint64_t seed, const run_options& run) {
    constexpr std::size_t width = 256;
    constexpr std::size_t affordable_steps = 2'000'000'000;
    distance_summary all{.longest = double_sweep(graph)};
    // A vertex is passed once for each distinct distance that the sources have to it.
    const std::size_t steps_per_batch = 1 + (std::min(width, all.longest) * graph.arc_count());
    if (wanted == 0) {
        const std::size_t batches = affordable_steps / steps_per_batch;
        const bool exact = batches * width >= graph.vertex_count();
        wanted = exact ? graph.vertex_count() : width * std::clamp<std::size_t>(batches / 4, 1, 16);
    }
    check_work(static_cast<double>(std::min(wanted, graph.vertex_count())) / width *
                   static_cast<double>(steps_per_batch),
               "the distances", "take fewer sources");
    std::vector<vertex_id> sources = graph.all_ids();
    all.sources = std::min(wanted, sources.size());
    if (all.sources < sources.size()) { random_stream(seed).shuffle_front(sources, all.sources); }

    // A single batch is halved, so that two threads can share it.
    const std::size_t batch = all.sources == width ? width / 2 : width;
    // Each batch keeps its own sums, so that they are added in one order at any thread count.
    std::vector<distance_summary> batches((all.sources + batch - 1) / batch);
    parallel_with(
        {.count = all.sources, .grain = batch, .task = "measuring distances"}, run,
        [&] { return many_source_search<width>(graph); },
        [&](many_source_search<width>& search, slice some) {
            distance_summary part;
            search.run(std::span(sources).subspan(some.first, some.last - some.first),
                       [&](vertex_id, std::size_t distance, const auto& arrived) {
                           const auto count = static_cast<double>(arrived.count());
                           part.longest = distance;
                           part.total += count * static_cast<double>(distance);
                           part.pairs += count;
                       });
            batches[some.first / batch] = part;
        });
    for (const distance_summary& part : batches) {
        all.longest = std::max(all.longest, part.longest);
        all.total += part.total;
        all.pairs += part.pairs;
    }
    return all;
}

} // namespace netlore::detail
