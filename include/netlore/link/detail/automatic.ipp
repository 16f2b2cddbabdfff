#include <netlore/link/automatic.hpp>
#include <netlore/link/detail/index_selection.hpp>
#include <netlore/structure/detail/components.hpp>

namespace netlore {

NETLORE_KERNEL index_choice choose_index(const bare_network<>& net, const choice_options& options) {
    const bool moderate =
        net.edge_count() >= 500 && net.edge_count() <= 500'000 && net.vertex_count() <= 50'000;
    if (moderate && !net.weighted() && !detail::components(net.topology()).bipartite) {
        return {"learned", learned{options.seed}, "which suits a graph of this size"};
    }
    return detail::select_index(detail::numbered(net), options);
}

NETLORE_KERNEL detail::shared_scorer automatic::make_scorer(const bare_network<>& net,
                                                            const run_options& run) const {
    return choose_index(net, {seed, run.threads, run.on_progress, run.stop}).make_scorer(net, run);
}

} // namespace netlore
