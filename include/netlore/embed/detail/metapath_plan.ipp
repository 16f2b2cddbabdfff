#include <netlore/embed/detail/metapath_plan.hpp>

#include <map>
#include <utility>

namespace netlore::detail {

/// The steps from a vertex of the type `from` to one of the type `to`.
NETLORE_KERNEL shared_steps typed_steps(const topology& graph, const typing& types,
                                        type_number from, type_number to,
                                        const arc_filter& allowed) {
    return steps_by_arc_weights(graph, [&](vertex_id u, std::size_t arc) {
        const vertex_id v = graph.targets[arc];
        const bool fits = types[u] == from && types[v] == to && (!allowed || allowed(u, v));
        return fits ? graph.weight(arc) : 0;
    });
}

NETLORE_KERNEL walk_plan plan_metapaths(const topology& graph, const typing& types,
                                        std::span<const type_path> paths,
                                        std::span<const arc_filter> filters) {
    const schema links(graph, types);
    walk_plan plan{.cycles = {}, .loop = first_order_loop(), .types = types.numbers};
    std::map<std::pair<type_number, type_number>, shared_steps> tables;
    std::size_t steps = 0;
    for (const type_path& path : paths) {
        links.check_walkable(path);
        if (path.front() != path.back()) {
            links.refuse("the metapath ", types.spell(path),
                         " must end with the type that it starts with, so that it can repeat");
        }
        step_cycle& cycle = plan.cycles.emplace_back();
        for (std::size_t i = 1; i < path.size(); ++i) {
            const arc_filter allowed = filters.empty() ? arc_filter{} : filters[steps++];
            // Without filters, steps between the same types share a table.
            shared_steps& table = tables[{path[i - 1], path[i]}];
            if (!table || allowed) {
                table = typed_steps(graph, types, path[i - 1], path[i], allowed);
            }
            if (table->arcs->arc_count() == 0) {
                links.refuse("the metapath ", types.spell(path), " cannot be walked: for step ", i,
                             " no edge has the given type and a weight above 0");
            }
            cycle.push_back(table);
        }
    }
    return plan;
}

} // namespace netlore::detail
