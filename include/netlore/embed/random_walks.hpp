#pragma once

#include <netlore/embed/detail/walker.hpp>
#include <netlore/embed/options.hpp>
#include <netlore/embed/walk_policies.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/parallel.hpp>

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

    walk_list(std::shared_ptr<const detail::directory<Vertex>> names, detail::buffer<vertex_id> ids,
              const std::vector<std::vector<detail::id_sequence>>& batches) {
        auto made = std::make_shared<storage>(std::move(names), std::move(ids));
        for (const auto& batch : batches) {
            for (const auto each : batch) {
                made->walks.emplace_back(each, vertex_at{made->names.get()});
            }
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
template <readable_graph Graph, walk_policy<vertex_of<Graph>> Walk>
walk_list<vertex_of<Graph>> random_walks(const Graph& g, const Walk& walk,
                                         const walk_options& options = {}) {
    const run_options run = detail::run_options_of(options);
    const network<vertex_of<Graph>, direction_of<Graph>> net(g, run);
    const detail::walker walker(detail::plan_of(walk, net), options);
    const std::size_t room = walker.batch_room();
    constexpr double bytes_a_view = 40;
    detail::check_memory(
        static_cast<double>(walker.batches()) * static_cast<double>(room) *
            (sizeof(vertex_id) + (bytes_a_view / static_cast<double>(options.walk_length))),
        options.memory_limit, "the walks", "embed trains on walks without storing them");
    detail::buffer<vertex_id> ids(walker.batches() * room);
    std::vector<std::vector<detail::id_sequence>> batches(walker.batches());
    // Slices of a huge page or more keep the threads from waiting for each other's page faults.
    const std::size_t grain = std::clamp<std::size_t>(batches.size() / 8, 16, 512);
    parallel_for(
        {.count = batches.size(), .grain = grain, .task = "walking"}, run,
        [&](std::size_t batch) { walker.walk(batch, &ids[batch * room], batches[batch]); });
    return {net.directory(), std::move(ids), batches};
}

} // namespace netlore
