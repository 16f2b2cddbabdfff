#include <netlore/influence/detail/power_ranking.hpp>
#include <netlore/spread/detail/simulate.hpp>
#include <netlore/support/detail/checks.hpp>

namespace netlore::detail {

NETLORE_KERNEL power_ranking::power_ranking(const process& model, const judge_options& options)
    : top_(checked_count(options.top, "top", 1)), tau_(options.tau),
      runs_(options.runs.value_or(1000)), truth_(simulate(model, options.seed, options)),
      noise_(compare(simulate(model, ~options.seed, options))) {
    // Without live arcs a run simulates each vertex in turn, which is too slow to add more runs.
    if (options.runs || model.reversed() == nullptr) { return; }
    constexpr std::int64_t affordable_steps = 500'000'000;
    const auto steps =
        static_cast<std::int64_t>(model.graph().vertex_count() + model.graph().arc_count() + 100);
    while (noise_.tau < 0.95 && 4 * runs_ * steps <= affordable_steps) {
        runs_ *= 4;
        truth_ = simulate(model, options.seed, options);
        noise_ = compare(simulate(model, ~options.seed, options));
    }
}

NETLORE_KERNEL void power_ranking::check_size(const ranking& ranks) const {
    if (ranks.size() != truth_.size()) {
        fail("there are ", ranks.size(), " scores for ", truth_.size(), " vertices");
    }
}

NETLORE_KERNEL verdict power_ranking::compare(const ranking& ranks) const {
    return {.tau = detail::kendall_tau(ranks, truth_, tau_),
            .overlap = detail::top_overlap(ranks, truth_, top_),
            .monotonicity = detail::monotonicity(ranks)};
}

NETLORE_KERNEL ranking power_ranking::simulate(const process& model, std::uint64_t seed,
                                               const judge_options& options) const {
    return ranking(simulate_power(model, {.runs = runs_,
                                          .seed = seed,
                                          .threads = options.threads,
                                          .on_progress = options.on_progress,
                                          .stop = options.stop})
                       .means);
}

} // namespace netlore::detail
