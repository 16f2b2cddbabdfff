#include <netlore/centrality/closeness.hpp>
#include <netlore/centrality/detail/distance_sums.hpp>
#include <netlore/centrality/detail/search_shape.hpp>
#include <netlore/graph/detail/transpose.hpp>
#include <netlore/numeric/detail/exact_sum.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/structure/detail/breadth_first.hpp>
#include <netlore/structure/detail/weighted_search.hpp>

#include <functional>
#include <numeric>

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

/// Runs one `Search` from each vertex. `reached(search, source)` returns the vertices that it
/// reaches, starting with the source.
template <class Search, class Reached, class OfDistance>
std::vector<reach<double>> reach_of_each(const topology& graph, std::size_t grain,
                                         const run_options& run, Reached reached,
                                         OfDistance of_distance) {
    std::vector<reach<double>> found(graph.vertex_count());
    parallel_with(
        {found.size(), grain, "measuring distances"}, run, [&] { return Search(graph); },
        [&](Search& search, slice some) {
            for (const vertex_id source : id_range{some.first, some.last}) {
                const auto others = reached(search, source).subspan(1);
                found[index_of(source)] = {
                    others.size(), std::transform_reduce(others.begin(), others.end(), 0.0,
                                                         std::plus{}, [&](vertex_id v) {
                                                             return of_distance(search.distance(v));
                                                         })};
            }
        });
    return found;
}

/// Runs multi-source searches against the arcs. Each vertex then only counts the sources that
/// arrive at it, with no loop over the bits of the set.
template <class OfDistance>
std::vector<reach<exact_sum>> reach_in_batches(const topology& backwards, const run_options& run,
                                               OfDistance of_distance) {
    const auto sources = in_nearby_batches(backwards, search_width);
    return distance_sums<reach<exact_sum>>(
        backwards, batches_of(sources, [](vertex_id, vertex_id) { return true; }), any_distance,
        run, [&](auto /*batch*/, std::size_t distance, std::size_t count) {
            return reach<double>{count, static_cast<double>(count) *
                                            of_distance(static_cast<double>(distance))};
        });
}

/// Scores each vertex by `finish(r, total)`, where r is the number of other vertices that it
/// reaches, and `total` the sum of `of_distance(d)` over them.
template <class OfDistance, class Finish>
std::vector<double> score_reach(const shared_topology& graph, bool inverted, const run_options& run,
                                OfDistance of_distance, Finish finish) {
    const search_shape shape(*graph);
    const double unweighted_cost = shape.thin() ? 1 : 0.006 * shape.passes();
    shape.check(graph->vertex_count(), graph->weighted ? 10 : unweighted_cost,
                "ncae and pagerank scale to it");
    const auto finish_each = [&](const auto& reaches) {
        std::vector<double> scores;
        scores.reserve(reaches.size());
        for (const auto& [vertices, total] : reaches) {
            scores.push_back(finish(static_cast<double>(vertices), static_cast<double>(total)));
        }
        return scores;
    };
    if (graph->weighted) {
        const auto reached = [lengths = arc_lengths(*graph, inverted)](weighted_search& search,
                                                                       vertex_id u) {
            return search.from(u, lengths);
        };
        return finish_each(reach_of_each<weighted_search>(*graph, shape.grain(), run,
                                                          std::cref(reached), of_distance));
    }
    if (shape.thin()) {
        const auto reached = [](breadth_first& search, vertex_id u) {
            search.clear();
            return search.from(u);
        };
        return finish_each(
            reach_of_each<breadth_first>(*graph, shape.grain(), run, reached, of_distance));
    }
    return finish_each(reach_in_batches(*transposed(graph, run), run, of_distance));
}

} // namespace detail

NETLORE_KERNEL std::vector<double> closeness::scores(const bare_directed_network& net,
                                                     const run_options& run) const {
    const double others = static_cast<double>(net.vertex_count()) - 1;
    return detail::score_reach(
        net.shared_topology(), invert_weights, run, [](double d) { return d; },
        [&](double r, double total) { return detail::fraction(r * r, total * others); });
}

NETLORE_KERNEL std::vector<double> harmonic_closeness::scores(const bare_directed_network& net,
                                                              const run_options& run) const {
    const double others = static_cast<double>(net.vertex_count()) - 1;
    return detail::score_reach(
        net.shared_topology(), invert_weights, run, [](double d) { return 1 / d; },
        [&](double /*reached*/, double total) { return detail::fraction(total, others); });
}

} // namespace netlore
