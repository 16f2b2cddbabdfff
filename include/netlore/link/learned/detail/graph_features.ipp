#include <netlore/link/learned/detail/graph_features.hpp>

#include <algorithm>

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

NETLORE_KERNEL std::vector<std::string> graph_features::row_names() const {
    std::vector<std::string> names;
    names.reserve(formulas.of_pairs.size());
    for (const auto& feature : formulas.of_pairs) { names.push_back(feature.name); }
    for (int end = 0; end < 2; ++end) {
        for (const auto& feature : formulas.of_ends) { names.push_back(feature.name); }
    }
    for (const auto& feature : added.of_vertices) { names.insert(names.end(), 4, feature.first); }
    for (const auto& feature : added.of_pairs) { names.insert(names.end(), 2, feature.first); }
    // The last row holds the log of the sampling probability, which grows with the short walks.
    names.emplace_back("short walks");
    return names;
}

NETLORE_KERNEL std::optional<std::ptrdiff_t>
graph_features::row_named(std::string_view name) const {
    const auto names = row_names();
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(found - names.begin());
}

} // namespace netlore::detail
