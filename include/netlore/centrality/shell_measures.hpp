#pragma once

// These read a graph as undirected and unweighted, and take O(n + m).

#include <netlore/graph/network.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/structure/detail/peeling.hpp>

#include <cmath>
#include <vector>

namespace netlore {

/// The core number Ks: the largest k for which the vertex lies in a subgraph of least degree k.
struct k_shell {
    template <descriptor Vertex>
    [[nodiscard]] static std::vector<double> scores(const network<Vertex>& net,
                                                    const run_options& /*run*/) {
        return detail::peeling(net.topology()).core_numbers();
    }
};

/// The round of k-shell peeling, from 1, that removes the vertex: its onion layer.
struct peeling_round {
    template <descriptor Vertex>
    [[nodiscard]] static std::vector<double> scores(const network<Vertex>& net,
                                                    const run_options& /*run*/) {
        return detail::peeling(net.topology()).round_numbers();
    }
};

/// Neighbourhood coreness: the sum of Ks over the neighbours (Bae & Kim 2014).
struct cnc {
    template <descriptor Vertex>
    [[nodiscard]] static std::vector<double> scores(const network<Vertex>& net,
                                                    const run_options& run) {
        return detail::neighbour_sums(net.topology(), k_shell::scores(net, run), run);
    }
};

/// The sum of `cnc` over the neighbours.
struct cnc_plus {
    template <descriptor Vertex>
    [[nodiscard]] static std::vector<double> scores(const network<Vertex>& net,
                                                    const run_options& run) {
        return detail::neighbour_sums(net.topology(), cnc::scores(net, run), run);
    }
};

/// w_i Σ w_j over the neighbours j, with w = αk + μKs (Namtirtha et al. 2020).
struct ksd {
    double alpha = 0.2;
    double mu = 0.9;

    template <descriptor Vertex>
    [[nodiscard]] std::vector<double> scores(const network<Vertex>& net,
                                             const run_options& run) const {
        if (!(alpha >= 0 && mu >= 0 && std::isfinite(alpha + mu))) {
            detail::fail("alpha and mu must be finite and not negative, not ", alpha, " and ", mu);
        }
        const detail::topology& graph = net.topology();
        std::vector<double> w = k_shell::scores(net, run);
        for (std::size_t v = 0; v < w.size(); ++v) {
            w[v] = (alpha * static_cast<double>(graph.degree(id_at(v)))) + (mu * w[v]);
        }
        return detail::for_every_vertex(graph, run, [&](vertex_id v) {
            return w[index_of(v)] * detail::row_product(graph, v, w.data());
        });
    }
};

} // namespace netlore
