#include <netlore/embed/detail/metapath_plan.hpp>

#include <map>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL shared_plan plan_metapaths(const topology& graph, const typing& types,
                                          std::span<const type_path> paths,
                                          const step_filter& allowed) {
    const schema links(graph, types);
    walk_plan plan{.cycles = {}, .loop = first_order_loop(), .types = types.numbers};
    std::map<std::pair<type_number, type_number>, shared_steps> tables;
    std::size_t step = 0;
    for (const type_path& path : paths) {
        links.check_walkable(path);
        if (path.front() != path.back()) {
            links.refuse("the metapath ", types.format_metapath(path),
                         " must end with the type that it starts with, so that it can repeat");
        }
        step_cycle& cycle = plan.cycles.emplace_back();
        for (std::size_t i = 1; i < path.size(); ++i, ++step) {
            const type_number from = path[i - 1];
            const type_number to = path[i];
            // Without a filter, steps between the same types share a table.
            shared_steps& table = tables[{from, to}];
            if (!table || allowed) {
                table = steps_by_arc_weights(graph, [&](vertex_id u, std::size_t arc) {
                    const vertex_id v = graph.targets[arc];
                    const bool fits = types[u] == from && types[v] == to;
                    return fits && (!allowed || allowed(step, u, v)) ? graph.weight(arc) : 0;
                });
            }
            if (table->arcs->arc_count() == 0) {
                links.refuse("the metapath ", types.format_metapath(path),
                             " cannot be walked: for step ", i,
                             " no edge has the given type and a weight above 0");
            }
            cycle.push_back(table);
        }
    }
    return std::make_shared<const walk_plan>(std::move(plan));
}

} // namespace netlore::detail
