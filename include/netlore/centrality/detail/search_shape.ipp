#include <netlore/centrality/detail/search_shape.hpp>
#include <netlore/structure/detail/breadth_first.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/parallel.hpp>

#include <cstdint>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL search_shape::search_shape(const topology& graph) : graph_(&graph) {
    const auto n = static_cast<double>(graph.vertex_count());
    if (graph.directed || n < 100) { return; }
    share_ = layers_ = 0;
    breadth_first search(graph);
    for (const vertex_id root : graph.ids()) {
        if (search.distance(root) != breadth_first::unreached) { continue; }
        const auto members = search.from(root);
        const double share = static_cast<double>(members.size()) / n;
        share_ += share * share;
        layers_ += share * (search.distance(members.back()) + 1);
    }
    thin_ = share_ * n < 5 * layers_;
}

NETLORE_KERNEL std::size_t search_shape::grain() const {
    return static_cast<std::size_t>(light_grain / steps());
}

NETLORE_KERNEL void search_shape::check(std::size_t sources, double nanoseconds,
                                        std::string_view advice) const {
    check_work(static_cast<double>(sources) * steps() * nanoseconds, "this measure", advice);
}

NETLORE_KERNEL std::vector<vertex_id> in_nearby_batches(const topology& graph, std::size_t width) {
    if (graph.vertex_count() <= width) { return graph.all_ids(); }
    std::vector<vertex_id> order;
    id_vector<std::uint8_t> taken(graph.vertex_count());
    const auto take = [&](vertex_id v) {
        if (std::exchange(taken[v], 1) == 0) { order.push_back(v); }
    };
    breadth_first search(graph);
    for (const vertex_id root : graph.ids()) {
        if (search.distance(root) != breadth_first::unreached || graph.degree(root) == 0) {
            continue;
        }
        for (const vertex_id centre : search.from(root)) {
            std::size_t next = order.size();
            const std::size_t full = next + width - (next % width);
            for (take(centre); next < order.size() && order.size() < full; ++next) {
                for (const vertex_id v : graph.neighbours(order[next])) {
                    if (order.size() < full) { take(v); }
                }
            }
        }
    }
    // Isolated vertices go last, so that they take no places in the batches of the others.
    for (const vertex_id alone : graph.ids()) { take(alone); }
    return order;
}

} // namespace netlore::detail
