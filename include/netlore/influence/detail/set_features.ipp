#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/influence/detail/sample_cover.hpp>
#include <netlore/influence/detail/spreader_centralities.hpp>
#include <netlore/influence/set_features.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/spread/detail/threshold_process.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/group_by.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <mdspan>
#include <utility>

namespace netlore {

namespace detail {

/// Counts the samples that hold each candidate, and each pair of candidates.
NETLORE_KERNEL class pair_overlaps {
public:
    pair_overlaps(const sample_index& index, std::size_t candidates, const run_options& run)
        : size_(candidates), alone_(candidates), shared_(candidates * candidates) {
        // Inverts the index, to list the candidates in each sample.
        std::vector<std::pair<std::uint32_t, std::uint32_t>> entries;
        for (std::uint32_t u = 0; u < size_; ++u) {
            for (const std::uint32_t sample : index.samples_of(u)) {
                entries.emplace_back(sample, u);
            }
        }
        buffer<std::uint32_t> members(entries.size());
        const auto starts = group_by(
            entries.size(), index.sample_count(), run,
            [&](std::size_t i) { return entries[i].first; },
            [&](std::size_t i, std::size_t position) { members[position] = entries[i].second; });
        const std::mdspan shared(shared_.data(), size_, size_);
        parallel_for({.count = size_, .grain = 16, .task = "measuring overlaps"}, run,
                     [&](std::size_t u) {
                         std::vector<std::uint32_t> counts(size_);
                         for (const std::uint32_t sample : index.samples_of(u)) {
                             for (std::size_t i = starts[sample]; i < starts[sample + 1]; ++i) {
                                 ++counts[members[i]];
                             }
                         }
                         alone_[u] = std::exchange(counts[u], 0);
                         for (std::size_t w = 0; w < size_; ++w) {
                             shared[u, w] = static_cast<float>(fraction(counts[w], alone_[u]));
                         }
                     });
    }

    std::array<double, 5> operator()(const pool_places& set) const {
        const std::mdspan shared(shared_.data(), size_, size_);
        std::array<double, 5> sums = {};
        for (const std::size_t u : set) {
            float overlap = 0; // the mean number of other seeds in a sample that holds u
            float squares = 0;
            for (const std::size_t w : set) {
                overlap += shared[u, w];
                squares += shared[u, w] * shared[u, w];
            }
            sums[0] += alone_[u];
            sums[1] += alone_[u] * overlap;
            sums[2] += alone_[u] / (1 + overlap);
            sums[3] += alone_[u] / (1 + overlap + (overlap * overlap));
            sums[4] += alone_[u] * squares / (1 + overlap);
        }
        return sums;
    }

private:
    std::size_t size_;
    std::vector<double> alone_; ///< the number of samples that hold each candidate
    std::vector<float> shared_; ///< at (u, w), the share of u's samples that hold w too
};

} // namespace detail

NETLORE_KERNEL std::function<std::array<double, 3>(const pool_places&)>
centrality_sums::fit_ids(const detail::bare_problem& problem, std::vector<vertex_id> pool) {
    return [scores = detail::spreader_centralities(problem),
            ids = std::move(pool)](const pool_places& set) {
        std::array<double, 3> sums = {};
        for (const std::size_t place : set) {
            for (std::size_t i = 0; i < sums.size(); ++i) {
                sums[i] += scores[i][index_of(ids[place])];
            }
        }
        return sums;
    };
}

NETLORE_KERNEL std::function<std::array<double, 5>(const pool_places&)>
overlap_features::fit_ids(detail::bare_problem problem, std::span<const vertex_id> pool) const {
    detail::check_memory(4 * std::pow(pool.size(), 2), memory_limit, "the overlaps in the pool",
                         "reverse sampling needs no pool");
    if (problem.model->reversed() == nullptr) {
        detail::check_moderate_weights(*problem.graph);
        problem.model = detail::make_random_threshold_process(problem.graph, problem.run);
    }
    const double members =
        2000 * std::min(static_cast<double>(problem.graph->vertex_count()), 4000.0);
    return detail::pair_overlaps(
        detail::index_pool(problem, pool, {.members = members, .bytes = memory_limit}), pool.size(),
        problem.run);
}

} // namespace netlore
