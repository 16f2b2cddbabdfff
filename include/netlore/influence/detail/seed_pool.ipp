#include <netlore/influence/detail/spreader_centralities.hpp>
#include <netlore/influence/seed_pool.hpp>
#include <netlore/numeric/detail/ranking.hpp>
#include <netlore/numeric/detail/ties.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <cmath>

namespace netlore {

NETLORE_KERNEL std::vector<vertex_id>
central_pool::candidate_ids(const detail::bare_problem& problem) const {
    detail::check_probability(share, "the pool's share");
    const std::size_t n = problem.graph->vertex_count();
    double size = std::ceil(detail::lowest_tie(share * static_cast<double>(n)));
    if (detail::checked_count(per_seed, "the pool's size per seed") > 0) {
        size = std::min(size, static_cast<double>(per_seed) * static_cast<double>(problem.k + 10));
    }
    // Higher is better, so the ranks are subtracted.
    std::vector<double> merit(n);
    for (const std::vector<double>& scores : detail::spreader_centralities(problem)) {
        const detail::ranking ranks(scores);
        for (std::size_t v = 0; v < n; ++v) { merit[v] -= ranks.mean_place(v); }
    }
    const std::size_t wanted = std::max(problem.k, static_cast<std::size_t>(size));
    std::vector<vertex_id> best;
    for (const std::size_t v : detail::ranking(merit).top(wanted)) { best.push_back(id_at(v)); }
    return best;
}

} // namespace netlore
