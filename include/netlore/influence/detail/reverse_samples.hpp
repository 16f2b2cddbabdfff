#pragma once

// A reverse sample, or reverse reachable (RR) set, holds the vertices from which an outbreak in one
// world would reach a random vertex. A seed set covers a sample if they share a vertex. Its spread
// is n times its chance to do so (Borgs et al. 2014).

#include <netlore/spread/detail/reverse_rule.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/detail/memory.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace netlore::detail {

/// Refuses a model that has no live-arc form.
NETLORE_KERNEL const reverse_rule& reverse_rule_of(const process& model);

/// The first `size()` samples of a random seed, kept within a limit on memory.
class reverse_samples {
public:
    NETLORE_KERNEL reverse_samples(const reverse_rule& rule, std::uint64_t seed,
                                   double memory_limit);

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::size_t members() const { return members_; }
    [[nodiscard]] std::size_t vertex_count() const { return rule_->incoming().vertex_count(); }
    [[nodiscard]] const std::vector<buffer<sample_member>>& chunks() const { return chunks_; }

    /// Estimates how many samples hold this many members in all, within the memory limit.
    [[nodiscard]] double samples_with(double members) const {
        return std::min(members, 0.95 * static_cast<double>(capacity_)) / mean_size();
    }

    /// Draws samples until there are `count`. Returns false, and changes nothing, if they do not
    /// fit.
    NETLORE_KERNEL bool grow_to(std::size_t count, const run_options& run);

    /// Draws the first samples, which tell how large samples are.
    NETLORE_KERNEL void draw_pilot(const run_options& run);

    /// Draws `count` samples from another random seed without keeping them, and returns how many
    /// `seeds` cover.
    NETLORE_KERNEL [[nodiscard]] std::size_t fresh_hits(std::span<const vertex_id> seeds,
                                                        std::uint64_t seed, std::size_t count,
                                                        const run_options& run) const;

private:
    [[nodiscard]] double mean_size() const {
        return size_ == 0 ? 1 : static_cast<double>(members_) / static_cast<double>(size_);
    }

    [[nodiscard]] work work_for(std::size_t samples) const {
        return {.count = samples,
                .grain = 1 + static_cast<std::size_t>(light_grain / mean_size()),
                .task = "drawing reverse samples"};
    }

    const reverse_rule* rule_;
    std::uint64_t seed_;
    std::size_t capacity_ = 0; ///< the most members that fit
    std::size_t size_ = 0;
    std::size_t members_ = 0;
    std::vector<buffer<sample_member>> chunks_;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/influence/detail/reverse_samples.ipp>
#endif
