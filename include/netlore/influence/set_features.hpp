#pragma once

#include <netlore/influence/seed_fitness.hpp>
#include <netlore/influence/seed_pool.hpp>
#include <netlore/spread/threshold.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/group_by.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

namespace netlore {

/// `fit(problem, pool)` returns a function from `pool_places` to a range of numbers, always as
/// many.
template <class Features, class Vertex>
concept set_features = requires(const Features& features, const seed_problem<Vertex>& problem,
                                const std::vector<Vertex>& pool, const pool_places& set) {
    { features.fit(problem, pool)(set) } -> score_range;
};

/// The paper's: the sums over the set of degree, betweenness and PageRank.
struct centrality_sums {
    template <descriptor Vertex>
    [[nodiscard]] static auto fit(const seed_problem<Vertex>& problem,
                                  const std::vector<Vertex>& pool) {
        return [marks = detail::spreader_marks(problem),
                ids = detail::seed_ids(problem.graph, pool)](const pool_places& set) {
            std::array<double, 3> sums = {};
            for (const std::size_t place : set) {
                for (std::size_t i = 0; i < sums.size(); ++i) {
                    sums[i] += marks[i][index_of(ids[place])];
                }
            }
            return sums;
        };
    }
};

namespace detail {

/// In how many samples each candidate is, and each pair of them.
class pair_overlaps {
public:
    pair_overlaps(const sample_index& index, std::size_t candidates, const run_options& run)
        : size_(candidates), alone_(candidates), shared_(candidates * candidates) {
        std::vector<std::pair<std::uint32_t, std::uint32_t>> entries;
        for (std::uint32_t u = 0; u < size_; ++u) {
            for (const std::uint32_t sample : index.holding(u)) { entries.emplace_back(sample, u); }
        }
        buffer<std::uint32_t> members(entries.size());
        const auto starts = group_by(
            entries.size(), index.sample_count(), run,
            [&](std::size_t i) { return entries[i].first; },
            [&](std::size_t i, std::size_t position) { members[position] = entries[i].second; });
        parallel_for(
            {.count = size_, .grain = 16, .task = "measuring overlaps"}, run, [&](std::size_t u) {
                std::vector<std::uint32_t> counts(size_);
                for (const std::uint32_t sample : index.holding(u)) {
                    for (std::size_t i = starts[sample]; i < starts[sample + 1]; ++i) {
                        ++counts[members[i]];
                    }
                }
                alone_[u] = std::exchange(counts[u], 0);
                for (std::size_t w = 0; w < size_; ++w) {
                    shared_[(u * size_) + w] = static_cast<float>(fraction(counts[w], alone_[u]));
                }
            });
    }

    std::array<double, 5> operator()(const pool_places& set) const {
        std::array<double, 5> sums = {};
        for (const std::size_t u : set) {
            const float* const row = shared_.data() + (u * size_);
            float company = 0; // how many other seeds reach a vertex that u reaches
            float squares = 0;
            for (const std::size_t w : set) {
                company += row[w];
                squares += row[w] * row[w];
            }
            sums[0] += alone_[u];
            sums[1] += alone_[u] * company;
            sums[2] += alone_[u] / (1 + company);
            sums[3] += alone_[u] / (1 + company + (company * company));
            sums[4] += alone_[u] * squares / (1 + company);
        }
        return sums;
    }

private:
    std::size_t size_;
    std::vector<double> alone_;
    std::vector<float> shared_; ///< the share of the row's samples that hold the column too
};

} // namespace detail

/// What each seed reaches alone, summed as it is and discounted in four ways by how much of it the
/// other seeds reach too. Both are measured on reverse samples; for a model that has none, on those
/// of the linear threshold model.
struct overlap_features {
    double memory_limit = 1e9; ///< bytes, for the samples and again for the table of pairs

    template <descriptor Vertex>
    [[nodiscard]] auto fit(const seed_problem<Vertex>& problem,
                           const std::vector<Vertex>& pool) const {
        detail::check_memory(4 * std::pow(pool.size(), 2), memory_limit, "the overlaps in the pool",
                             "reverse sampling needs no pool");
        const auto model =
            problem.model->reversed() != nullptr
                ? problem.model
                : linear_threshold{.normalise = true}.make_process(problem.graph, problem.run);
        const double members =
            2000 * std::min(static_cast<double>(problem.graph.vertex_count()), 4000.0);
        return detail::pair_overlaps(
            detail::sample_pool(problem, *model, pool, memory_limit,
                                [&](const auto& samples) { return samples.samples_with(members); }),
            pool.size(), problem.run);
    }
};

} // namespace netlore
