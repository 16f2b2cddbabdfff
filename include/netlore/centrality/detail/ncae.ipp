#include <netlore/centrality/degree_measures.hpp>
#include <netlore/centrality/ncae.hpp>
#include <netlore/linalg/vertex_sums.hpp>
#include <netlore/numeric/detail/fraction.hpp>
#include <netlore/structure/detail/peeling.hpp>

namespace netlore {

NETLORE_KERNEL std::vector<double> cross_layer_centrality::scores(const bare_network<>& net,
                                                                  const run_options& /*run*/) {
    const detail::peeling peeled(net.topology());
    std::vector<double> kc = peeled.round_numbers();
    for (double& round : kc) { round /= static_cast<double>(peeled.round_count()); }
    return kc;
}

NETLORE_KERNEL std::vector<double> cross_layer_degree::scores(const bare_network<>& net,
                                                              const run_options& run) const {
    const double per_other = detail::fraction(1, static_cast<double>(net.vertex_count()) - 1);
    std::vector<double> dn = cross_layer_centrality::scores(net, run);
    for (std::size_t v = 0; v < dn.size(); ++v) {
        const auto k = static_cast<double>(net.topology().degree(id_at(v)));
        dn[v] = (product ? k * dn[v] : (k * per_other) + dn[v]) / 2;
    }
    return dn;
}

NETLORE_KERNEL std::vector<double> ncae::scores(const bare_network<>& net,
                                                const run_options& run) const {
    const detail::topology& graph = net.topology();
    const auto cdn =
        detail::neighbour_sums(graph, cross_layer_degree{.product = product}.scores(net, run), run);
    std::vector<double> entropy = neighbour_entropy::scores(net, run);
    parallel_for(detail::row_work(graph), run, [&](std::size_t v) {
        entropy[v] *= detail::row_product(graph, id_at(v), cdn.data());
    });
    return entropy;
}

} // namespace netlore
