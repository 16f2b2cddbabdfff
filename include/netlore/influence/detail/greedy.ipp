#include <netlore/influence/greedy.hpp>
#include <netlore/numeric/detail/celf_queue.hpp>
#include <netlore/spread/detail/monte_carlo_driver.hpp>
#include <netlore/spread/detail/simulate.hpp>

#include <span>
#include <utility>

namespace netlore {

namespace detail {

/// What each candidate would add to `seeds`, summed over the runs.
NETLORE_KERNEL std::vector<std::int64_t> marginal_gains(const process& model,
                                                        std::span<const vertex_id> seeds,
                                                        std::span<celf_queue::entry> candidates,
                                                        const run_plan& runs,
                                                        const run_options& run) {
    const auto observe = [&](simulator& simulation, world w, std::vector<std::int64_t>& sums) {
        simulation.start(w);
        const std::size_t base = simulation.push(seeds);
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            const vertex_id v = id_at(candidates[i].item);
            sums[i] += static_cast<std::int64_t>(simulation.push({&v, 1}) - base);
            simulation.pop();
        }
    };
    return monte_carlo(model, runs, {.threads = run.threads, .stop = run.stop},
                       std::vector<std::int64_t>(candidates.size()), observe, add_each{});
}

} // namespace detail

NETLORE_KERNEL std::vector<vertex_id>
greedy::select_ids(const detail::bare_problem& problem) const {
    using detail::celf_queue;
    // Candidates are refreshed in batches, which share one outbreak from the seeds so far.
    constexpr std::size_t batch = 32;
    const detail::process& model = *problem.model;
    const detail::run_plan plan{.seed = problem.seed,
                                .count = model.runs_for(detail::checked_runs(runs))};
    std::vector<celf_queue::entry> entries;
    for (const detail::size_tally& alone : detail::tally_each_source(model, plan, problem.run)) {
        entries.push_back(
            {static_cast<std::int64_t>(alone.sum()), static_cast<std::uint32_t>(entries.size())});
    }
    celf_queue queue(std::move(entries));
    std::vector<vertex_id> seeds;
    const auto refresh = [&](std::span<celf_queue::entry> stale) {
        const auto gains = detail::marginal_gains(model, seeds, stale, plan, problem.run);
        for (std::size_t i = 0; i < stale.size(); ++i) { stale[i].gain = gains[i]; }
    };
    while (seeds.size() < problem.k) {
        seeds.push_back(id_at(queue.choose(batch, refresh).item));
        if (problem.run.on_progress) {
            problem.run.on_progress(
                {"choosing seeds", std::ssize(seeds), static_cast<std::int64_t>(problem.k)});
        }
    }
    return seeds;
}

} // namespace netlore
