#pragma once

#include <netlore/graph/detail/transpose.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/numeric/detail/fraction.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace netlore {

/// The number of neighbours or, on a weighted network, the sum of the edges' weights. On a directed
/// one it counts the arcs that leave. O(n + m).
struct degree_centrality {
    static constexpr bool follows_direction = true;

    bool normalised = false; ///< divide by n − 1
    bool incoming = false;   ///< count the arcs that arrive instead

    template <descriptor Vertex>
    [[nodiscard]] std::vector<double> scores(const directed_network<Vertex>& net,
                                             const run_options& run) const {
        const auto graph =
            incoming ? detail::transposed(net.shared_topology(), run) : net.shared_topology();
        const double scale = normalised ? static_cast<double>(net.vertex_count()) - 1 : 1;
        return detail::for_every_vertex(
            *graph, run, [&](vertex_id v) { return detail::fraction(graph->strength(v), scale); });
    }
};

/// The largest h such that h neighbours have degree h or more (Lü et al. 2016). Undirected,
/// unweighted, O(n + m).
struct h_index {
    template <descriptor Vertex>
    [[nodiscard]] static std::vector<double> scores(const network<Vertex>& net,
                                                    const run_options& run) {
        const detail::topology& graph = net.topology();
        std::vector<double> scores(graph.vertex_count());
        detail::parallel_with(
            detail::row_work(graph), run, [] { return std::vector<std::size_t>(); },
            [&](std::vector<std::size_t>& of_degree, slice rows) {
                for (const vertex_id u : detail::id_range{rows.first, rows.last}) {
                    std::size_t h = graph.degree(u);
                    of_degree.assign(h + 1, 0);
                    for (const vertex_id v : graph.neighbours(u)) {
                        ++of_degree[std::min(h, graph.degree(v))];
                    }
                    for (std::size_t enough = of_degree[h]; enough < h;) {
                        enough += of_degree[--h];
                    }
                    scores[index_of(u)] = static_cast<double>(h);
                }
            });
        return scores;
    }
};

/// e(i) = −Σ I_j ln I_j over the neighbours j, with I_j = k_j / 2m (Hu & Wang 2025). Undirected,
/// unweighted, O(n + m).
struct neighbour_entropy {
    template <descriptor Vertex>
    [[nodiscard]] static std::vector<double> scores(const network<Vertex>& net,
                                                    const run_options& run) {
        const detail::topology& graph = net.topology();
        const auto terms = detail::for_every_vertex(graph, run, [&](vertex_id v) {
            if (graph.degree(v) == 0) { return 0.0; }
            const double share =
                static_cast<double>(graph.degree(v)) / static_cast<double>(graph.arc_count());
            return -share * std::log(share);
        });
        return detail::neighbour_sums(graph, terms, run);
    }
};

} // namespace netlore
