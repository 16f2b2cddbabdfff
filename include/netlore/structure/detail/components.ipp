#include <netlore/structure/detail/breadth_first.hpp>
#include <netlore/structure/detail/components.hpp>

#include <algorithm>

namespace netlore::detail {

NETLORE_KERNEL components::components(const topology& graph) : of(graph.vertex_count()) {
    breadth_first search(graph);
    for (const vertex_id root : graph.ids()) {
        if (search.distance(root) != breadth_first::unreached) { continue; }
        const auto members = search.from(root);
        for (const vertex_id u : members) {
            of[u] = static_cast<std::uint32_t>(sizes.size());
            // An edge within one layer closes an odd cycle.
            bipartite = bipartite && std::ranges::none_of(graph.neighbours(u), [&](vertex_id v) {
                            return search.distance(v) == search.distance(u);
                        });
        }
        sizes.push_back(members.size());
    }
}

} // namespace netlore::detail
