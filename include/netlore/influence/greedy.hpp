#pragma once

#include <netlore/influence/detail/bare_problem.hpp>
#include <netlore/influence/seed_problem.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <vector>

namespace netlore {

/// Adds the vertex of the highest simulated gain, k times (Kempe et al. 2003), for any model. Its
/// lazy evaluation (CELF, Leskovec et al. 2007) assumes that the spread is submodular, which holds
/// for SIR, the cascade and random thresholds.
struct greedy {
    std::int64_t runs = 10'000;

    template <descriptor Vertex>
    [[nodiscard]] std::vector<Vertex> select(const seed_problem<Vertex>& problem) const {
        return detail::vertices_at(problem.graph, select_ids(detail::bare_problem(problem)));
    }

private:
    NETLORE_KERNEL [[nodiscard]] std::vector<vertex_id>
    select_ids(const detail::bare_problem& problem) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/influence/detail/greedy.ipp>
#endif
