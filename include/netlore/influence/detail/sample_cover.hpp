#pragma once

// Which reverse samples a vertex covers, and the vertices that together cover most.

#include <netlore/influence/detail/bare_problem.hpp>
#include <netlore/influence/detail/reverse_samples.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/memory.hpp>

#include <cstdint>
#include <limits>
#include <numbers>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

/// An inverted index: the samples that hold each candidate. A candidate is known by its position in
/// the list that the constructor gets.
class sample_index {
public:
    NETLORE_KERNEL sample_index(const reverse_samples& samples,
                                std::span<const vertex_id> candidates, const run_options& run);

    [[nodiscard]] std::size_t sample_count() const { return sample_count_; }

    /// The samples come in no particular order.
    [[nodiscard]] std::span<const std::uint32_t> samples_of(std::size_t candidate) const {
        return {samples_.data() + starts_[candidate], starts_[candidate + 1] - starts_[candidate]};
    }

    /// Clears the flags of the candidate's samples, and returns how many were still uncovered.
    [[nodiscard]] std::int64_t cover(std::size_t candidate,
                                     std::span<std::uint8_t> uncovered) const {
        std::int64_t added = 0;
        for (const std::uint32_t sample : samples_of(candidate)) {
            added += std::exchange(uncovered[sample], 0);
        }
        return added;
    }

private:
    std::size_t sample_count_;
    buffer<std::uint64_t> starts_;
    buffer<std::uint32_t> samples_;
};

struct sample_cover {
    std::vector<vertex_id> seeds;
    double covered = 0; ///< the number of samples that the seeds cover
    double bound = 0;   ///< an upper bound on what any k vertices cover
};

/// Greedy coverage reaches at least this share of the optimum.
inline constexpr double greedy_ratio = 1 - (1 / std::numbers::e);

/// Greedy maximum coverage by k vertices.
NETLORE_KERNEL sample_cover greedy_cover(const reverse_samples& samples, std::size_t k,
                                         const run_options& run);

/// Sampling stops at the first of these limits.
struct sample_limits {
    double samples = std::numeric_limits<double>::infinity();
    double members = std::numeric_limits<double>::infinity(); ///< summed over the samples
    double bytes = 0;
};

/// Draws reverse samples of the problem's model, and indexes the pool's vertices in them.
NETLORE_KERNEL sample_index index_pool(const bare_problem& problem, std::span<const vertex_id> pool,
                                       const sample_limits& limits);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/influence/detail/sample_cover.ipp>
#endif
