#pragma once

#include <netlore/link/any_predictor.hpp>
#include <netlore/link/detail/chosen_scorer.hpp>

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

    [[nodiscard]] std::string description() const {
        return top_index
                   ? detail::sentence(top_name,
                                      " for the top of the list, with scores scaled to rank above ",
                                      name, " for the rest, ", reason)
                   : detail::sentence(name, ", ", reason);
    }

    template <descriptor Vertex>
    [[nodiscard]] detail::shared_scorer make_scorer(const network<Vertex>& described,
                                                    const run_options& run) const {
        const network<> net = detail::numbered(described);
        auto rest = index.make_scorer(net, run);
        std::optional<detail::shortlist> first;
        if (top_index) {
            first.emplace(*top_index->make_scorer(net, run), 1 + (net.edge_count() / 10), *rest,
                          net.topology(), run);
        }
        return std::make_shared<const detail::chosen_scorer>(std::move(rest), std::move(first),
                                                             description());
    }
};

} // namespace netlore
