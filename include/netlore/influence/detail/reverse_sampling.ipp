#include <netlore/influence/detail/reverse_samples.hpp>
#include <netlore/influence/detail/sample_cover.hpp>
#include <netlore/influence/reverse_sampling.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/scramble.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace netlore {

namespace detail {

/// The guarantee is only computed at checkpoints: numbers of samples that grow geometrically. They
/// are fixed beforehand, so a union bound covers a failure at any of them. This many checkpoints
/// pass 2³¹ samples, with one to spare for the first samples.
inline constexpr double checkpoint_count = 100;

/// The last checkpoint that is at most `samples`, or else the first.
NETLORE_KERNEL std::size_t checkpoint_below(double samples) {
    constexpr double growth = 1.2;
    double checkpoint = 64;
    while (checkpoint * growth <= samples) { checkpoint *= growth; }
    return static_cast<std::size_t>(checkpoint);
}

/// The confidence bounds of Tang et al. (2018) on the expectation of an observed count. Each fails
/// with chance e^−a.
NETLORE_KERNEL double expectation_at_least(double count, double a) {
    return std::pow(std::sqrt(count + (2 * a / 9)) - std::sqrt(a / 2), 2) - (a / 18);
}
NETLORE_KERNEL double expectation_at_most(double count, double a) {
    return std::pow(std::sqrt(count + (a / 2)) + std::sqrt(a / 2), 2);
}

/// The share of the best spread that the cover's seeds reach with chance 1 − δ: a lower bound on
/// their spread, from fresh samples, over an upper bound on the best.
NETLORE_KERNEL double certified_ratio(const bare_problem& problem, const reverse_samples& samples,
                                      const sample_cover& cover, std::optional<double> delta) {
    const auto n = static_cast<double>(samples.vertex_count());
    const double a =
        std::log(2 * checkpoint_count) - std::log(delta.value_or(std::min(0.01, 1 / n)));
    const auto size = static_cast<double>(samples.size());
    // Some thousands of hits make the lower bound about as tight as the upper one.
    const double count = std::ceil(size * std::clamp(5000 / cover.covered, 0.125, 1.0));
    const auto hits =
        static_cast<double>(samples.fresh_hits(cover.seeds, scramble(problem.seed) + samples.size(),
                                               static_cast<std::size_t>(count), problem.run));
    const double least = std::max(expectation_at_least(hits, a) / count,
                                  static_cast<double>(cover.seeds.size()) / n);
    const double most = std::min(expectation_at_most(cover.bound, a) / size, 1.0);
    return std::min(least / most, 1.0);
}

/// Grows the samples to the last checkpoint up to `count` that fits. Returns whether they grew.
NETLORE_KERNEL bool grow_to_checkpoint(reverse_samples& samples, double count,
                                       const run_options& run) {
    const std::size_t before = samples.size();
    std::size_t next = checkpoint_below(std::min(count, samples.samples_with(0x1p31)));
    while (!samples.grow_to(next, run)) { next = checkpoint_below(static_cast<double>(next - 1)); }
    return samples.size() > before;
}

} // namespace detail

NETLORE_KERNEL void reverse_sampling::check() const {
    if (!(epsilon > 0 && epsilon < detail::greedy_ratio)) {
        detail::fail("epsilon must lie strictly between 0 and 1 - 1/e, not ", epsilon);
    }
    if (delta) { detail::check_fraction(*delta, "delta"); }
    if (!(samples_per_seed >= 0 && samples_per_seed <= 1e9)) {
        detail::fail("the samples per seed must lie between 0 and 1e9, not ", samples_per_seed);
    }
}

NETLORE_KERNEL reverse_sampling::certified_seeds
reverse_sampling::select_ids(const detail::bare_problem& problem) const {
    check();
    detail::reverse_samples samples(detail::reverse_rule_of(*problem.model), problem.seed,
                                    memory_limit);
    samples.draw_pilot(problem.run);
    const double wanted_cover = samples_per_seed * static_cast<double>(problem.k + 10);
    const double cheap_members =
        samples_per_seed * (16'000 + (static_cast<double>(samples.vertex_count()) / 50));
    const auto grow = [&](double count) {
        return detail::grow_to_checkpoint(samples, count, problem.run);
    };
    while (true) {
        const detail::sample_cover cover = detail::greedy_cover(samples, problem.k, problem.run);
        const auto size = static_cast<double>(samples.size());
        // Greedy overfits a small collection of samples, so this estimate tends to be too low.
        const double enough =
            std::min(size * wanted_cover / cover.covered, samples.samples_with(cheap_members));
        if (enough > 1.5 * size && grow(enough > 64 * size ? enough / 16 : 1.1 * enough)) {
            continue;
        }
        const double guarantee = detail::certified_ratio(problem, samples, cover, delta);
        const bool met = guarantee >= detail::greedy_ratio - epsilon;
        if (met || !grow(2.1 * size)) { return {cover.seeds, guarantee, !met}; }
    }
}

} // namespace netlore
