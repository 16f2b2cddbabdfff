#include <netlore/hetero/detail/path_counter.hpp>

#include <utility>

namespace netlore::detail {

NETLORE_KERNEL path_counter::path_counter(const typed_path& metapath)
    : types_(metapath.types), path_(metapath.path), arcs_into_(metapath.types->names.size()),
      reached_(metapath.graph->vertex_count()), previous_(metapath.graph->vertex_count()) {
    const topology& graph = *metapath.graph;
    for (const type_number type : path_) {
        if (arcs_into_[type]) { continue; }
        arcs_into_[type] =
            std::make_shared<const topology>(arcs_where(graph, [&](vertex_id, std::size_t arc) {
                return (*types_)[graph.targets[arc]] == type;
            }));
    }
}

NETLORE_KERNEL const sparse_block<1>& path_counter::count(vertex_id source, std::size_t steps) {
    const bool forwards = (*types_)[source] == path_.front();
    reached_.clear();
    reached_.add({&source, 1}, sparse_block<1>::value(1));
    for (std::size_t step = 1; step <= steps; ++step) {
        const topology& arcs = *arcs_into_[path_[forwards ? step : length() - step]];
        std::swap(reached_, previous_);
        reached_.clear();
        for (const vertex_id v : previous_.support()) {
            reached_.add(arcs.neighbours(v), previous_[v]);
        }
    }
    return reached_;
}

NETLORE_KERNEL std::span<const vertex_id> path_counter::partners(vertex_id source) {
    return count(source, length()).support();
}

} // namespace netlore::detail
