#pragma once

#include <netlore/centrality/betweenness.hpp>
#include <netlore/centrality/degree_measures.hpp>
#include <netlore/centrality/pagerank.hpp>
#include <netlore/influence/seed_problem.hpp>
#include <netlore/numeric/rank_correlation.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <vector>

namespace netlore {

/// `candidates(problem)` returns at least k distinct vertices for a search to choose from.
template <class Pool, class Vertex>
concept seed_pool = requires(const Pool& pool, const seed_problem<Vertex>& problem) {
    { pool.candidates(problem) } -> std::convertible_to<std::vector<Vertex>>;
};

namespace detail {

/// Degree, betweenness and PageRank, as marks of a spreader: betweenness in steps, from a sample of
/// sources on a large graph, and PageRank against the arcs, so that it rewards reaching others.
template <class Vertex>
std::array<std::vector<double>, 3> spreader_marks(const seed_problem<Vertex>& problem) {
    constexpr double affordable_steps = 2e9;
    const topology& graph = problem.graph.topology();
    const double sources =
        affordable_steps / static_cast<double>(graph.arc_count() + graph.vertex_count());
    const betweenness between{.samples = static_cast<std::int64_t>(std::max(sources, 32.0)),
                              .seed = problem.seed};
    return {degree_centrality{}.scores(problem.graph, problem.run),
            between.scores(without_weights(problem.graph), problem.run),
            pagerank{}.scores(numbered<boost::directed_tag>(
                                  transposed(problem.graph.shared_topology(), problem.run)),
                              problem.run)};
}

} // namespace detail

/// The best vertices by their mean rank in degree, betweenness and PageRank.
struct central_pool {
    double share = 0.3; ///< of all vertices
    /// At most so many times k + 10, for a swarm to get round them; 0 is any number.
    std::int64_t per_seed = 30;

    template <descriptor Vertex>
    [[nodiscard]] std::vector<Vertex> candidates(const seed_problem<Vertex>& problem) const {
        detail::check_probability(share, "the pool's share");
        const std::size_t n = problem.graph.vertex_count();
        double size = std::ceil(detail::lowest_tie(share * static_cast<double>(n)));
        if (detail::checked_count(per_seed, "the pool's size per seed") > 0) {
            size =
                std::min(size, static_cast<double>(per_seed) * static_cast<double>(problem.k + 10));
        }
        std::vector<double> merit(n);
        for (const auto& scores : detail::spreader_marks(problem)) {
            const detail::ranking ranks(scores);
            for (std::size_t v = 0; v < n; ++v) { merit[v] -= ranks.mean_place(v); }
        }
        return top_vertices(
            vertex_map<Vertex, double>(problem.graph, std::move(merit)),
            static_cast<std::int64_t>(std::max(problem.k, static_cast<std::size_t>(size))));
    }
};

} // namespace netlore
