#pragma once

#include <netlore/influence/detail/bare_problem.hpp>
#include <netlore/influence/seed_problem.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <concepts>
#include <cstdint>
#include <vector>

namespace netlore {

/// `candidates(problem)` returns at least k distinct vertices for a search to choose from.
template <class Pool, class Vertex>
concept seed_pool = requires(const Pool& pool, const seed_problem<Vertex>& problem) {
    { pool.candidates(problem) } -> std::convertible_to<std::vector<Vertex>>;
};

/// The best vertices by their mean rank in degree, betweenness and PageRank.
struct central_pool {
    double share = 0.3; ///< the pool's size as a share of all vertices
    /// Limits the size to `per_seed` · (k + 10), so that a swarm can explore it. 0 sets no limit.
    std::int64_t per_seed = 30;

    template <descriptor Vertex>
    [[nodiscard]] std::vector<Vertex> candidates(const seed_problem<Vertex>& problem) const {
        return detail::vertices_at(problem.graph, candidate_ids(detail::bare_problem(problem)));
    }

private:
    NETLORE_KERNEL [[nodiscard]] std::vector<vertex_id>
    candidate_ids(const detail::bare_problem& problem) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/influence/detail/seed_pool.ipp>
#endif
