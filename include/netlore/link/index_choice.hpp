#pragma once

#include <netlore/link/any_predictor.hpp>
#include <netlore/link/local_indices.hpp>
#include <netlore/link/series_indices.hpp>
#include <netlore/link/shortlist_scorer.hpp>
#include <netlore/link/walk_indices.hpp>
#include <netlore/structure/profile.hpp>

#include <optional>
#include <string>

namespace netlore {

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

/// The scheme of Li & Xu (2017): an index over common neighbours where clustering and mean degree
/// are both high, and else one over paths. They give no thresholds; ours are 0.5 and 10. They do
/// not treat bipartite graphs, which get L3.
template <std::same_as<network_profile> Profile> // so that only its callers compile the indices
index_choice recommend(const Profile& facts) {
    if (facts.bipartite && facts.edges > 0) {
        return {"l3", l3{}, "since the graph is bipartite and links must cross its sides"};
    }
    const std::string figures =
        detail::sentence("since clustering is ", std::round(100 * facts.clustering) / 100,
                         " and the mean degree ", std::round(10 * facts.mean_degree) / 10);
    if (facts.clustering >= 0.5 && facts.mean_degree >= 10) {
        return {"ra", resource_allocation{}, figures + ", so most links have common neighbours"};
    }
    return {"katz", katz{},
            figures + ", and an index over common neighbours needs both to be high"};
}

} // namespace netlore
