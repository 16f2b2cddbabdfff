#pragma once

#include <netlore/influence/seed_problem.hpp>
#include <netlore/numeric/detail/celf_queue.hpp>
#include <netlore/spread/monte_carlo.hpp>

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace netlore {

namespace detail {

inline std::vector<vertex_id> greedy_seeds(const process& model, std::size_t k, worlds runs,
                                           const run_options& run) {
    constexpr std::size_t batch = 32; // share one outbreak of the seeds so far
    std::vector<celf_queue::entry> entries;
    for (const size_tally& alone : tally_each_source(model, runs, run)) {
        entries.push_back(
            {static_cast<std::int64_t>(alone.sum()), static_cast<std::uint32_t>(entries.size())});
    }
    celf_queue gains(std::move(entries));
    std::vector<vertex_id> seeds;
    const auto refresh = [&](std::span<celf_queue::entry> stale) {
        const auto observe = [&](simulator& simulation, world w, std::vector<std::int64_t>& sums) {
            simulation.start(w);
            const std::size_t base = simulation.push(seeds);
            for (std::size_t i = 0; i < stale.size(); ++i) {
                const vertex_id v = id_at(stale[i].item);
                sums[i] += static_cast<std::int64_t>(simulation.push({&v, 1}) - base);
                simulation.pop();
            }
        };
        const auto sums = monte_carlo(model, runs, {.threads = run.threads, .stop = run.stop},
                                      std::vector<std::int64_t>(stale.size()), observe, add_each{});
        for (std::size_t i = 0; i < stale.size(); ++i) { stale[i].gain = sums[i]; }
    };
    while (seeds.size() < k) {
        seeds.push_back(id_at(gains.choose(batch, refresh).item));
        if (run.on_progress) {
            run.on_progress({"choosing seeds", std::ssize(seeds), static_cast<std::int64_t>(k)});
        }
    }
    return seeds;
}

} // namespace detail

/// Adds the vertex of the highest simulated gain, k times (Kempe et al. 2003), for any model. It is
/// lazy: it takes gains never to grow, which holds for SIR, the cascade and random thresholds.
struct greedy {
    std::int64_t runs = 10'000;

    template <descriptor Vertex>
    [[nodiscard]] std::vector<Vertex> select(const seed_problem<Vertex>& problem) const {
        return detail::vertices_at(
            problem.graph,
            detail::greedy_seeds(
                *problem.model, problem.k,
                {problem.seed, problem.model->runs_for(detail::checked_runs(runs))}, problem.run));
    }
};

} // namespace netlore
