#pragma once

#include <netlore/influence/detail/bare_problem.hpp>
#include <netlore/influence/seed_problem.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <optional>
#include <vector>

namespace netlore {

/// Greedy coverage of reverse samples (reverse reachable sets), drawn until independent samples
/// certify a ratio of 1 − 1/e − ε to the best spread, in the manner of OPIM-C (Tang et al. 2018),
/// with the geometric skips of SUBSIM (Guo et al. 2020).
struct reverse_sampling {
    double epsilon = 0.01;
    /// The chance that the guarantee fails; by default 1/n, and at most 0.01.
    std::optional<double> delta = {};

    /// The spread keeps improving long after the guarantee is met. So sampling goes on, while that
    /// is cheap, until each seed covers about this many samples.
    double samples_per_seed = 500;
    double memory_limit = 1e9; ///< bytes, for the samples

    template <descriptor Vertex>
    [[nodiscard]] seed_choice<Vertex> select(const seed_problem<Vertex>& problem) const {
        const certified_seeds found = select_ids(detail::bare_problem(problem));
        return {.seeds = detail::vertices_at(problem.graph, found.seeds),
                .guarantee = found.guarantee,
                .memory_bound = found.memory_bound};
    }

private:
    struct certified_seeds {
        std::vector<vertex_id> seeds;
        double guarantee;
        bool memory_bound;
    };

    NETLORE_KERNEL void check() const;
    NETLORE_KERNEL [[nodiscard]] certified_seeds
    select_ids(const detail::bare_problem& problem) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/influence/detail/reverse_sampling.ipp>
#endif
