#include <netlore/linalg/vertex_sums.hpp>

namespace netlore::detail {

NETLORE_KERNEL std::vector<double>
neighbour_sums(const topology& graph, std::span<const double> values, const run_options& run) {
    return for_every_vertex(graph, run,
                            [&](vertex_id u) { return row_product(graph, u, values.data()); });
}

} // namespace netlore::detail
