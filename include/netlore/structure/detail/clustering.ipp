#include <netlore/structure/detail/clustering.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <utility>

namespace netlore::detail {

/// Each edge as one arc towards its end of higher degree. No row is then longer than √(2m).
NETLORE_KERNEL topology oriented_by_degree(const topology& graph) {
    return arcs_where(graph, [&](vertex_id u, std::size_t arc) {
        const vertex_id v = graph.targets[arc];
        return std::pair(graph.degree(u), u) < std::pair(graph.degree(v), v);
    });
}

/// Finds each triangle once, from its vertex of lowest degree.
NETLORE_KERNEL id_vector<std::int64_t> triangles_at(const topology& graph, const run_options& run) {
    struct counter {
        id_vector<std::int64_t> triangles;
        id_vector<std::uint8_t> marked; ///< 1 for the upward neighbours of the current vertex
    };
    const topology upward = oriented_by_degree(graph);
    const std::size_t n = graph.vertex_count();
    auto counters = parallel_for(
        {.count = n, .grain = upward.rows_holding(4096), .task = "counting triangles"}, run,
        [n] { return counter{id_vector<std::int64_t>(n), id_vector<std::uint8_t>(n)}; },
        [&](counter& mine, slice rows) {
            for (const vertex_id u : id_range{rows.first, rows.last}) {
                for (const vertex_id v : upward.neighbours(u)) { mine.marked[v] = 1; }
                for (const vertex_id v : upward.neighbours(u)) {
                    std::int64_t closed = 0;
                    for (const vertex_id w : upward.neighbours(v)) {
                        if (mine.marked[w] != 0) {
                            ++mine.triangles[w];
                            ++closed;
                        }
                    }
                    mine.triangles[u] += closed;
                    mine.triangles[v] += closed;
                }
                for (const vertex_id v : upward.neighbours(u)) { mine.marked[v] = 0; }
            }
        });
    return merged(std::move(counters), &counter::triangles);
}

} // namespace netlore::detail
