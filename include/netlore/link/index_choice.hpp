#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/link/any_predictor.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace netlore {

struct choice_options {
    std::uint64_t seed = 1;
    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

/// An index that netlore chose, and why. It is a predictor itself, on any graph.
struct index_choice {
    std::string name; ///< as `--index` takes it
    any_predictor<> index;
    std::string reason = {};
    bool uses_weights = false;

    /// Where one index ranks all pairs best and another finds more links at the very top, the best
    /// m / 10 links of the other go first, with scores scaled to lie above the rest.
    std::string top_name = {};
    std::optional<any_predictor<>> top_index = {};

    NETLORE_KERNEL [[nodiscard]] std::string description() const;

    NETLORE_KERNEL [[nodiscard]] detail::shared_scorer make_scorer(const bare_network<>& net,
                                                                   const run_options& run) const;
};

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/link/detail/index_choice.ipp>
#endif
