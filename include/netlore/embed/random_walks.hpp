#pragma once

#include <netlore/embed/detail/walker.hpp>
#include <netlore/embed/options.hpp>
#include <netlore/embed/walk_policies.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/support/detail/run.hpp>

#include <memory>
#include <ranges>
#include <vector>

namespace netlore {

/// Stored walks, at four bytes a vertex. It is a range of random-access ranges of the user's
/// descriptors, and a cheap, shared handle that outlives the graph.
template <descriptor Vertex> class walk_list {
    struct vertex_at {
        const detail::directory<Vertex>* names;
        const Vertex& operator()(vertex_id v) const { return names->vertex(v); }
    };

public:
    /// Valid for as long as a copy of its list lives.
    using walk = std::ranges::transform_view<detail::id_sequence, vertex_at>;

    walk_list(std::shared_ptr<const detail::directory<Vertex>> names, detail::stored_walks walks) {
        auto made = std::make_shared<storage>(std::move(names), std::move(walks.vertices));
        std::size_t count = 0;
        for (const auto& batch : walks.batches) { count += batch.size(); }
        made->walks = std::vector<walk>(count);
        walk* next = made->walks.data();
        for (const auto& batch : walks.batches) {
            for (const auto each : batch) { *next++ = walk(each, vertex_at{made->names.get()}); }
        }
        stored_ = std::move(made);
    }

    [[nodiscard]] std::size_t size() const { return stored_->walks.size(); }
    const walk& operator[](std::size_t number) const { return stored_->walks.at(number); }
    [[nodiscard]] auto begin() const { return stored_->walks.begin(); }
    [[nodiscard]] auto end() const { return stored_->walks.end(); }

private:
    struct storage {
        std::shared_ptr<const detail::directory<Vertex>> names;
        detail::buffer<vertex_id> ids;
        std::vector<walk> walks = {};
    };

    std::shared_ptr<const storage> stored_;
};

/// The walks that `embed` trains on with the same seed, in its order, at any number of threads.
/// Each has at least two vertices.
template <graph_argument Graph, walk_policy<vertex_of<Graph>> Walk>
walk_list<vertex_of<Graph>> random_walks(const Graph& g, const Walk& walk,
                                         const walk_options& options = {}) {
    const network<vertex_of<Graph>, direction_of<Graph>> net(g, detail::run_options_of(options));
    return {net.directory(), detail::store_walks(detail::plan_of(walk, net), options)};
}

} // namespace netlore
