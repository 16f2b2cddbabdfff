#include <netlore/linalg/dense_inverse.hpp>
#include <netlore/linalg/elimination.hpp>

#include <algorithm>
#include <limits>

namespace netlore::detail {

NETLORE_KERNEL void elimination::number_places() {
    place.resize(order.size());
    for (std::uint32_t i = 0; i < order.size(); ++i) { place[order[i]] = i; }
}

/// Lists, in ascending order, the places before `column` of the neighbours of the vertex there.
NETLORE_KERNEL void elimination::list_earlier_neighbours(const topology& graph,
                                                         std::uint32_t column,
                                                         std::vector<std::uint32_t>& places) const {
    places.clear();
    for (const vertex_id v : graph.neighbours(order[column])) {
        if (place[v] < column) { places.push_back(place[v]); }
    }
    std::ranges::sort(places);
}

/// Counts the factor's entries and operations by walking the elimination tree. Unlike Eigen's
/// symbolic analysis, it allocates no factor and can give up.
NETLORE_KERNEL void elimination::estimate(const topology& graph, double entry_limit) {
    const auto n = static_cast<std::uint32_t>(order.size());
    factor_shape shape{std::vector(n, n), std::vector(n, 0U), {costs{}}};
    std::vector<std::uint32_t> last_row(n, n);
    double entries = 0;
    double operations = 0;
    for (std::uint32_t row = 0; row < n; ++row) {
        for (const vertex_id v : graph.neighbours(order[row])) {
            for (std::uint32_t column = place[v]; column < row && last_row[column] != row;
                 column = shape.parent[column]) {
                shape.parent[column] = std::min(shape.parent[column], row);
                last_row[column] = row;
                operations += ++shape.column_size[column];
                ++entries;
            }
        }
        if (entries > entry_limit) {
            with_core.setup = without_core.setup = std::numeric_limits<double>::infinity();
            return;
        }
        shape.before.push_back({operations, (entries / 4) + (2.0 * n)});
    }
    with_core = without_core = shape.before.back();
    choose_core(shape, graph.arc_count());
}

/// Picks the size of the core, in whole tiles, at which solving for all columns costs least.
NETLORE_KERNEL void elimination::choose_core(const factor_shape& shape, std::size_t arcs) {
    constexpr std::size_t largest_core = 8192;
    constexpr auto step = static_cast<std::size_t>(dense_tile);
    const auto n = static_cast<double>(order.size());
    const auto is_cheaper = [&](costs found) {
        return found.setup + (n * found.per_column) < with_core.setup + (n * with_core.per_column);
    };
    for (std::size_t size = step; size <= std::min(order.size(), largest_core); size += step) {
        const std::size_t fringe = order.size() - size;
        const auto side = static_cast<double>(size);
        const double per_pass = shape.before[fringe].per_column + (static_cast<double>(arcs) / 8);
        costs found{shape.before[fringe].setup + (side * per_pass) + (side * side * side / 40),
                    2 * per_pass};
        if (!is_cheaper(found)) { continue; }
        found.per_column += side * mean_reach(shape, fringe) / 4;
        if (is_cheaper(found)) {
            with_core = found;
            core = size;
        }
    }
}

/// How many vertices of the core a vertex reaches on average through the fringe, which is the
/// vertices before the core.
NETLORE_KERNEL double elimination::mean_reach(const factor_shape& shape, std::size_t fringe) {
    std::vector<std::uint32_t> reach(fringe);
    double total = 0;
    for (std::size_t column = fringe; column-- > 0;) {
        const std::uint32_t parent = shape.parent[column];
        total += reach[column] = parent < fringe ? reach[parent] : shape.column_size[column];
    }
    return total / static_cast<double>(shape.parent.size());
}

} // namespace netlore::detail
