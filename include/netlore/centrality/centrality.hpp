#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/graph/vertex_map.hpp>
#include <netlore/numeric/rank_correlation.hpp>
#include <netlore/structure/measure.hpp>
#include <netlore/support/detail/checks.hpp>

#include <concepts>
#include <functional>
#include <vector>

namespace netlore {

/// The `k` vertices with the highest scores, or all if there are fewer, best first. Ties go by the
/// order of `vertices(g)`.
template <descriptor Vertex>
std::vector<Vertex> top_vertices(const vertex_map<Vertex, double>& scores, std::int64_t k) {
    const std::size_t wanted = detail::checked_count(k, "k");
    std::vector<Vertex> best;
    for (const std::size_t v : detail::ranking(scores).top(wanted)) {
        best.push_back(scores.vertices()[v]);
    }
    return best;
}

/// Holds any measure, for a choice made at run time or a list of several.
template <descriptor Vertex = std::size_t> class any_measure {
public:
    static constexpr bool follows_direction = true;

    template <class Measure>
        requires(!std::same_as<Measure, any_measure> && centrality_measure<Measure, Vertex>)
    any_measure(Measure measure)
        : score_([measure = std::move(measure)](const directed_network<Vertex>& net,
                                                const run_options& run) {
              const auto map = centrality(net, measure, run);
              return std::vector<double>(map.begin(), map.end());
          }) {}

    [[nodiscard]] std::vector<double> scores(const directed_network<Vertex>& net,
                                             const run_options& run) const {
        return score_(net, run);
    }

private:
    std::function<std::vector<double>(const directed_network<Vertex>&, const run_options&)> score_;
};

} // namespace netlore
