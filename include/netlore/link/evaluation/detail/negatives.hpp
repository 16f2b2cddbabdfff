#pragma once

#include <netlore/link/evaluation/detail/held_out.hpp>
#include <netlore/support/detail/kernel.hpp>
#include <netlore/support/random.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace netlore::detail {

/// Draws non-links of a split. Their ends are either uniform, or the ends of random probe links.
class negative_sampler {
public:
    NETLORE_KERNEL negative_sampler(const held_out& split, negative_sampling sampling);

    /// How many distinct pairs can be drawn.
    [[nodiscard]] std::int64_t available() const { return available_; }

    /// `count` distinct pairs.
    NETLORE_KERNEL std::vector<id_pair> without_repeats(std::size_t count,
                                                        random_stream& random) const;

    /// `count` independent, uniform pairs.
    NETLORE_KERNEL std::vector<id_pair> with_repeats(std::size_t count,
                                                     random_stream& random) const;

private:
    /// About as many draws as listing every pair would cost.
    [[nodiscard]] std::int64_t most_draws() const {
        return available_ + static_cast<std::int64_t>(known_->edge_count());
    }

    /// One step of rejection sampling.
    NETLORE_KERNEL std::optional<id_pair> try_draw(random_stream& random) const;

    /// The pairs that can be drawn, linked or not.
    NETLORE_KERNEL [[nodiscard]] pair_domain eligible() const;

    NETLORE_KERNEL [[nodiscard]] std::vector<id_pair> all_non_links() const;

    const topology* known_;
    std::int64_t available_;
    bool two_sided_;
    vertex_sides ends_; ///< what each end is drawn from, with repeats; empty for all vertices
    id_vector<double> multiplicity_; ///< how often each vertex is in `ends_`
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/link/evaluation/detail/negatives.ipp>
#endif
