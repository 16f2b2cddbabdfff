#pragma once

// Both follow direction, away from the vertex, and read weights as lengths. They take O(nm / 256)
// on an unweighted small world, and O(nm log n) with weights.

#include <netlore/centrality/distance_sums.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/graph/transpose.hpp>
#include <netlore/numeric/exact_sum.hpp>
#include <netlore/numeric/fraction.hpp>
#include <netlore/structure/weighted_search.hpp>

#include <vector>

namespace netlore {

namespace detail {

/// The other vertices that a vertex reaches, and the sum over them of a function of the distance.
template <class Sum> struct reach {
    std::size_t vertices = 0;
    Sum total = {};

    template <class Term> void operator+=(const reach<Term>& more) {
        vertices += more.vertices;
        total += more.total;
    }
};

/// `finish(vertices, total)` of every vertex's `reach`, whose terms are `of_distance(d)`.
template <class OfDistance, class Finish>
std::vector<double> score_reach(const shared_topology& arcs, bool inverted, const run_options& run,
                                OfDistance of_distance, Finish finish) {
    const topology& graph = *arcs;
    check_searches(graph, graph.vertex_count(), graph.weighted ? 10 : 0.03,
                   "gravity, ncae and pagerank scale to it");
    std::vector<double> scores(graph.vertex_count());
    if (graph.weighted) {
        const std::vector<double> lengths = arc_lengths(graph, inverted);
        parallel_with(
            {.count = scores.size(),
             .grain = light_grain / (graph.arc_count() + 1),
             .task = "measuring distances"},
            run, [&] { return weighted_search(graph); },
            [&](weighted_search& search, slice some) {
                for (const vertex_id source : id_range{some.first, some.last}) {
                    const auto others = search.from(source, lengths).subspan(1);
                    double total = 0;
                    for (const vertex_id v : others) { total += of_distance(search.distance(v)); }
                    scores[index_of(source)] = finish(static_cast<double>(others.size()), total);
                }
            });
        return scores;
    }
    // Searching backwards lets each vertex count the sources that arrive, with no loop over bits.
    const shared_topology backwards = transposed(arcs, run);
    const auto sources = in_nearby_batches(*backwards, search_width);
    const auto sums = distance_sums<reach<exact_sum>>(
        *backwards, batches_of(sources, [](vertex_id, vertex_id) { return true; }), any_distance,
        run, [&](auto /*batch*/, std::size_t distance, std::size_t count) {
            return reach<double>{count, static_cast<double>(count) *
                                            of_distance(static_cast<double>(distance))};
        });
    for (std::size_t v = 0; v < scores.size(); ++v) {
        scores[v] = finish(static_cast<double>(sums[v].vertices), sums[v].total.value());
    }
    return scores;
}

} // namespace detail

/// (n − 1) / Σd on a connected graph. A vertex that reaches only r others gets r / Σd, scaled by
/// r / (n − 1) (Wasserman & Faust 1994).
struct closeness {
    static constexpr bool follows_direction = true;

    bool invert_weights = false; ///< weights are strengths: an edge is 1 / weight long

    template <descriptor Vertex>
    [[nodiscard]] std::vector<double> scores(const directed_network<Vertex>& net,
                                             const run_options& run) const {
        const double others = static_cast<double>(net.vertex_count()) - 1;
        return detail::score_reach(
            net.shared_topology(), invert_weights, run, [](double d) { return d; },
            [&](double r, double total) { return detail::fraction(r * r, total * others); });
    }
};

/// The mean of 1 / d over the other vertices, where those out of reach count 0.
struct harmonic_closeness {
    static constexpr bool follows_direction = true;

    bool invert_weights = false; ///< weights are strengths: an edge is 1 / weight long

    template <descriptor Vertex>
    [[nodiscard]] std::vector<double> scores(const directed_network<Vertex>& net,
                                             const run_options& run) const {
        const double others = static_cast<double>(net.vertex_count()) - 1;
        return detail::score_reach(
            net.shared_topology(), invert_weights, run, [](double d) { return 1 / d; },
            [&](double /*reached*/, double total) { return detail::fraction(total, others); });
    }
};

} // namespace netlore
