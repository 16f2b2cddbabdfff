#pragma once

// Measures chosen seeds by fresh simulation.

#include <netlore/influence/seed_gains.hpp>
#include <netlore/spread/detail/process.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <optional>
#include <span>

namespace netlore::detail {

/// Without `runs`, it aims at an error of 1% within a limit on work.
NETLORE_KERNEL seed_gains simulate_gains(const process& model, std::span<const vertex_id> seeds,
                                         std::optional<std::int64_t> runs, std::uint64_t seed,
                                         const run_options& run);

/// Estimates the gains from a fixed amount of reverse sampling. Returns nothing unless that gives
/// the spread to within 2%, as it does for outbreaks too large to simulate often enough.
NETLORE_KERNEL std::optional<seed_gains> backward_gains(const reverse_rule& rule,
                                                        std::span<const vertex_id> seeds,
                                                        std::uint64_t seed, const run_options& run);

} // namespace netlore::detail

#ifndef NETLORE_COMPILED
#include <netlore/influence/detail/simulate_gains.ipp>
#endif
