#pragma once

#include <netlore/influence/verdict.hpp>
#include <netlore/numeric/detail/ranking.hpp>
#include <netlore/spread/detail/process.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>

namespace netlore::detail {

/// The vertices ranked by simulated spreading power: the ground truth of a `ranking_judge`.
class power_ranking {
public:
    NETLORE_KERNEL power_ranking(const process& model, const judge_options& options);

    [[nodiscard]] std::int64_t runs() const { return runs_; }
    [[nodiscard]] const verdict& noise() const { return noise_; }

    NETLORE_KERNEL void check_size(const ranking& ranks) const;
    NETLORE_KERNEL [[nodiscard]] verdict compare(const ranking& ranks) const;

private:
    NETLORE_KERNEL [[nodiscard]] ranking simulate(const process& model, std::uint64_t seed,
                                                  const judge_options& options) const;

    std::size_t top_;
    tau_variant tau_;
    std::int64_t runs_;
    ranking truth_;
    verdict noise_;
};

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/influence/detail/power_ranking.ipp>
#endif
