#include <netlore/centrality/betweenness.hpp>
#include <netlore/centrality/degree_measures.hpp>
#include <netlore/centrality/pagerank.hpp>
#include <netlore/graph/detail/transpose.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/influence/detail/spreader_centralities.hpp>

#include <algorithm>
#include <cstdint>

namespace netlore::detail {

NETLORE_KERNEL std::array<std::vector<double>, 3>
spreader_centralities(const bare_problem& problem) {
    constexpr double affordable_steps = 2e9;
    const directed_network<> net = numbered<boost::directed_tag>(problem.graph);
    const double sources =
        affordable_steps / static_cast<double>(net.edge_count() + net.vertex_count());
    const betweenness between{.samples = static_cast<std::int64_t>(std::max(sources, 32.0)),
                              .seed = problem.seed};
    return {degree_centrality{}.scores(net, problem.run),
            between.scores(without_weights(net), problem.run),
            pagerank{}.scores(numbered<boost::directed_tag>(transposed(problem.graph, problem.run)),
                              problem.run)};
}

} // namespace netlore::detail
