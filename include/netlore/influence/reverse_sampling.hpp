#pragma once

#include <netlore/influence/detail/reverse_samples.hpp>
#include <netlore/influence/detail/sample_cover.hpp>
#include <netlore/influence/seed_problem.hpp>
#include <netlore/support/detail/checks.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

namespace netlore {

namespace detail {

inline const reverse_rule& reverse_rule_of(const process& model) {
    if (model.reversed() == nullptr) {
        fail("reverse sampling knows SIR, the independent cascade and random thresholds; greedy "
             "works for any model");
    }
    return *model.reversed();
}

/// The numbers of samples at which a guarantee may be worked out. Since they are fixed beforehand,
/// the chance that it fails at any of them can be bounded, however they are visited.
struct sample_ladder {
    static constexpr double rungs = 100; // enough to pass 2³¹, with the first samples as one more
    static constexpr double growth = 1.2;

    static std::size_t at_most(double samples) {
        double rung = 64;
        while (rung * growth <= samples) { rung *= growth; }
        return static_cast<std::size_t>(rung);
    }
};

/// The bounds of Tang et al. (2018) on an expected count, each failing with chance e^−a.
inline double lower_bound_of(double count, double a) {
    return std::pow(std::sqrt(count + (2 * a / 9)) - std::sqrt(a / 2), 2) - (a / 18);
}
inline double upper_bound_of(double count, double a) {
    return std::pow(std::sqrt(count + (a / 2)) + std::sqrt(a / 2), 2);
}

} // namespace detail

/// Greedy coverage of reverse samples, drawn until independent samples certify a ratio of
/// 1 − 1/e − ε to the best spread, in the manner of OPIM-C (Tang et al. 2018), with the geometric
/// skips of SUBSIM (Guo et al. 2020).
struct reverse_sampling {
    double epsilon = 0.01;
    /// The chance that the guarantee fails; by default 1/n, and at most 0.01.
    std::optional<double> delta = {};

    /// The guarantee is met long before the spread stops growing, so it also draws enough for each
    /// seed to meet about so many samples, while that is cheap.
    double samples_per_seed = 500;
    double memory_limit = 1e9; ///< bytes, for the samples

    template <descriptor Vertex>
    [[nodiscard]] seed_choice<Vertex> select(const seed_problem<Vertex>& problem) const {
        auto [ids, guarantee, memory_bound] =
            select_ids(*problem.model, problem.k, problem.seed, problem.run);
        return {.seeds = detail::vertices_at(problem.graph, ids),
                .guarantee = guarantee,
                .memory_bound = memory_bound};
    }

private:
    struct certified {
        std::vector<vertex_id> seeds;
        double guarantee;
        bool memory_bound;
    };

    void check() const {
        if (!(epsilon > 0 && epsilon < detail::greedy_ratio)) {
            detail::fail("epsilon must lie strictly between 0 and 1 - 1/e, not ", epsilon);
        }
        if (delta) { detail::check_fraction(*delta, "delta"); }
        if (!(samples_per_seed >= 0 && samples_per_seed <= 1e9)) {
            detail::fail("the samples per seed must lie between 0 and 1e9, not ", samples_per_seed);
        }
    }

    [[nodiscard]] double certify(const detail::reverse_samples& samples,
                                 const detail::sample_cover& cover, std::uint64_t seed,
                                 const run_options& run) const {
        const auto n = static_cast<double>(samples.vertex_count());
        const double a = std::log(2 * detail::sample_ladder::rungs) -
                         std::log(delta.value_or(std::min(0.01, 1 / n)));
        const auto size = static_cast<double>(samples.size());
        // Some thousands of hits make the lower bound about as tight as the upper one.
        const double count = std::ceil(size * std::clamp(5000 / cover.covered, 0.125, 1.0));
        const auto hits = static_cast<double>(
            samples.fresh_hits(cover.seeds, detail::scramble(seed) + samples.size(),
                               static_cast<std::size_t>(count), run));
        const double least = std::max(detail::lower_bound_of(hits, a) / count,
                                      static_cast<double>(cover.seeds.size()) / n);
        const double most = std::min(detail::upper_bound_of(cover.bound, a) / size, 1.0);
        return std::min(least / most, 1.0);
    }

    [[nodiscard]] certified select_ids(const detail::process& model, std::size_t k,
                                       std::uint64_t seed, const run_options& run) const {
        check();
        detail::reverse_samples samples(detail::reverse_rule_of(model), seed, memory_limit);
        samples.start(run);
        const double wanted_cover = samples_per_seed * static_cast<double>(k + 10);
        const double cheap_members =
            samples_per_seed * (16'000 + (static_cast<double>(samples.vertex_count()) / 50));
        const auto grow = [&](double count) {
            const std::size_t before = samples.size();
            std::size_t next =
                detail::sample_ladder::at_most(std::min(count, samples.samples_with(0x1p31)));
            while (!samples.grow_to(next, run)) {
                next = detail::sample_ladder::at_most(static_cast<double>(next - 1));
            }
            return samples.size() > before;
        };
        while (true) {
            const detail::sample_cover cover = detail::greedy_cover(samples, k, run);
            const auto size = static_cast<double>(samples.size());
            // A cover of few samples flatters itself, so the next estimate tends to be higher.
            const double enough =
                std::min(size * wanted_cover / cover.covered, samples.samples_with(cheap_members));
            if (enough > 1.5 * size && grow(enough > 64 * size ? enough / 16 : 1.1 * enough)) {
                continue;
            }
            const double guarantee = certify(samples, cover, seed, run);
            const bool met = guarantee >= detail::greedy_ratio - epsilon;
            if (met || !grow(2.1 * size)) { return {cover.seeds, guarantee, !met}; }
        }
    }
};

} // namespace netlore
