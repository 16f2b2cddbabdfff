#pragma once

#include <netlore/influence/detail/bare_problem.hpp>
#include <netlore/influence/seed_problem.hpp>
#include <netlore/numeric/rank_correlation.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace netlore {

/// `fit(problem, pool)` returns a function from `pool_places` to a range of numbers, which has
/// the same length for every set.
template <class Features, class Vertex>
concept set_features = requires(const Features& features, const seed_problem<Vertex>& problem,
                                const std::vector<Vertex>& pool, const pool_places& set) {
    { features.fit(problem, pool)(set) } -> score_range;
};

/// The features of Zhang, Wang & Wang: the sums over the set of degree, betweenness and PageRank.
struct centrality_sums {
    template <descriptor Vertex>
    [[nodiscard]] static auto fit(const seed_problem<Vertex>& problem,
                                  const std::vector<Vertex>& pool) {
        return fit_ids(detail::bare_problem(problem), detail::seed_ids(problem.graph, pool));
    }

private:
    NETLORE_KERNEL [[nodiscard]] static std::function<std::array<double, 3>(const pool_places&)>
    fit_ids(const detail::bare_problem& problem, std::vector<vertex_id> pool);
};

/// Five sums over the set. The first adds what each seed reaches alone, and the others weight that
/// by how much of it the other seeds reach too. Both are measured on reverse samples; for a model
/// that has none, on those of the linear threshold model.
struct overlap_features {
    double memory_limit = 1e9; ///< bytes, for the samples and again for the table of pairs

    template <descriptor Vertex>
    [[nodiscard]] auto fit(const seed_problem<Vertex>& problem,
                           const std::vector<Vertex>& pool) const {
        return fit_ids(detail::bare_problem(problem), detail::seed_ids(problem.graph, pool));
    }

private:
    NETLORE_KERNEL [[nodiscard]] std::function<std::array<double, 5>(const pool_places&)>
    fit_ids(detail::bare_problem problem, std::span<const vertex_id> pool) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/influence/detail/set_features.ipp>
#endif
