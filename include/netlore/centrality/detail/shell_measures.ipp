#include <netlore/centrality/shell_measures.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/structure/detail/peeling.hpp>
#include <netlore/support/detail/fail.hpp>

#include <cmath>

namespace netlore {

NETLORE_KERNEL std::vector<double> k_shell::scores(const bare_network<>& net,
                                                   const run_options& /*run*/) {
    return detail::peeling(net.topology()).core_numbers();
}

NETLORE_KERNEL std::vector<double> peeling_round::scores(const bare_network<>& net,
                                                         const run_options& /*run*/) {
    return detail::peeling(net.topology()).round_numbers();
}

NETLORE_KERNEL std::vector<double> cnc::scores(const bare_network<>& net, const run_options& run) {
    return detail::neighbour_sums(net.topology(), k_shell::scores(net, run), run);
}

NETLORE_KERNEL std::vector<double> cnc_plus::scores(const bare_network<>& net,
                                                    const run_options& run) {
    return detail::neighbour_sums(net.topology(), cnc::scores(net, run), run);
}

NETLORE_KERNEL std::vector<double> ksd::scores(const bare_network<>& net,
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

} // namespace netlore
