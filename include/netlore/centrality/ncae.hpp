#pragma once

// Hu & Wang (2025). These read a graph as undirected and unweighted, and take O(n + m).

#include <netlore/centrality/degree_measures.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/structure/detail/peeling.hpp>

#include <vector>

namespace netlore {

/// Kc: the vertex's peeling round over the number of rounds.
struct cross_layer_centrality {
    template <descriptor Vertex>
    [[nodiscard]] static std::vector<double> scores(const network<Vertex>& net,
                                                    const run_options& /*run*/) {
        const detail::peeling peeled(net.topology());
        std::vector<double> kc = peeled.round_numbers();
        for (double& round : kc) { round /= static_cast<double>(peeled.round_count()); }
        return kc;
    }
};

/// Dn = (k / (n − 1) + Kc) / 2, as the paper prints it.
struct cross_layer_degree {
    bool product = false; ///< Dn = k · Kc / 2, as its worked example has it

    template <descriptor Vertex>
    [[nodiscard]] std::vector<double> scores(const network<Vertex>& net,
                                             const run_options& run) const {
        const double per_other = detail::fraction(1, static_cast<double>(net.vertex_count()) - 1);
        std::vector<double> dn = cross_layer_centrality::scores(net, run);
        for (std::size_t v = 0; v < dn.size(); ++v) {
            const auto k = static_cast<double>(net.topology().degree(id_at(v)));
            dn[v] = (product ? k * dn[v] : (k * per_other) + dn[v]) / 2;
        }
        return dn;
    }
};

/// Network cross-layer adjacency entropy: `neighbour_entropy` times the sum over the neighbours of
/// Cdn, where Cdn is the sum of Dn over a vertex's neighbours.
struct ncae {
    bool product = false; ///< the reading of Dn

    template <descriptor Vertex>
    [[nodiscard]] std::vector<double> scores(const network<Vertex>& net,
                                             const run_options& run) const {
        const detail::topology& graph = net.topology();
        const auto cdn = detail::neighbour_sums(
            graph, cross_layer_degree{.product = product}.scores(net, run), run);
        std::vector<double> entropy = neighbour_entropy::scores(net, run);
        parallel_for(detail::row_work(graph), run, [&](std::size_t v) {
            entropy[v] *= detail::row_product(graph, id_at(v), cdn.data());
        });
        return entropy;
    }
};

} // namespace netlore
