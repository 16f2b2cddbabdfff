#pragma once

// What passes between a `seed_problem` and the kernels, which work on vertex ids.

#include <netlore/graph/network.hpp>
#include <netlore/influence/seed_problem.hpp>
#include <netlore/spread/detail/process.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace netlore::detail {

/// A `seed_problem` without its vertex descriptors.
struct bare_problem {
    template <class Vertex>
    explicit bare_problem(const seed_problem<Vertex>& problem)
        : graph(problem.graph.shared_topology()), k(problem.k), seed(problem.seed),
          run(problem.run), model(problem.model) {}

    shared_topology graph;
    std::size_t k;
    std::uint64_t seed;
    run_options run;
    shared_process model;
};

template <class Vertex>
std::vector<Vertex> vertices_at(const directed_network<Vertex>& net,
                                std::span<const vertex_id> ids) {
    std::vector<Vertex> vertices;
    vertices.reserve(ids.size());
    for (const vertex_id id : ids) { vertices.push_back(net.vertex(id)); }
    return vertices;
}

template <class Item>
std::vector<Item> items_at(const std::vector<Item>& pool, const pool_places& places) {
    std::vector<Item> items;
    items.reserve(places.size());
    for (const std::size_t place : places) { items.push_back(pool[place]); }
    return items;
}

} // namespace netlore::detail
