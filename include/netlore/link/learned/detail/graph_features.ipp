#include <netlore/link/learned/detail/graph_features.hpp>

#include <string_view>

namespace netlore::detail {

NETLORE_KERNEL graph_features::graph_features(shared_topology arcs, const walk_sum& bounds,
                                              feature_formulas list, added_features more,
                                              const run_options& run)
    : graph(std::move(arcs)), walks(bounds), ends(*graph, walks, run), formulas(std::move(list)),
      added(std::move(more)) {
    end_values.reserve(graph->vertex_count() * formulas.of_ends.size());
    for (const vertex_id v : graph->ids()) {
        for (const auto& [name, of] : formulas.of_ends) {
            end_values.push_back(checked_feature(of(ends.of(v)), name));
        }
    }
}

NETLORE_KERNEL [[gnu::cold]] std::vector<std::string> graph_features::row_names() const {
    std::vector<std::string> names;
    const auto add = [&](std::string_view name, int rows) {
        for (; rows > 0; --rows) { names.emplace_back(name); }
    };
    for (const auto& feature : formulas.of_pairs) { add(feature.name, 1); }
    for (int end = 0; end < 2; ++end) {
        for (const auto& feature : formulas.of_ends) { add(feature.name, 1); }
    }
    for (const auto& feature : added.of_vertices) { add(feature.first, 4); }
    for (const auto& feature : added.of_pairs) { add(feature.first, 2); }
    // The last row holds the log of the sampling probability, which grows with the short walks.
    add("short walks", 1);
    return names;
}

NETLORE_KERNEL std::optional<std::size_t> graph_features::row_named(std::string_view name) const {
    const auto names = row_names();
    for (std::size_t row = 0; row < names.size(); ++row) {
        if (names[row] == name) { return row; }
    }
    return std::nullopt;
}

} // namespace netlore::detail
