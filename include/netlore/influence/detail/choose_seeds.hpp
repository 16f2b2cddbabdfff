#pragma once

// Gives the three kinds of seed method one interface.

#include <netlore/centrality/centrality.hpp>
#include <netlore/influence/seed_problem.hpp>

#include <concepts>
#include <cstdint>
#include <vector>

namespace netlore::detail {

template <class Method, class Vertex>
concept returns_seed_list = requires(const Method& method, const seed_problem<Vertex>& problem) {
    { method.select(problem) } -> std::convertible_to<std::vector<Vertex>>;
};

template <class Method, class Vertex>
concept returns_seed_choice = requires(const Method& method, const seed_problem<Vertex>& problem) {
    { method.select(problem) } -> std::same_as<seed_choice<Vertex>>;
};

template <class Vertex, class Method>
seed_choice<Vertex> choose_seeds(const seed_problem<Vertex>& problem, const Method& method) {
    if constexpr (returns_seed_choice<Method, Vertex>) {
        return method.select(problem);
    } else if constexpr (returns_seed_list<Method, Vertex>) {
        return {.seeds = method.select(problem)};
    } else {
        return {.seeds = top_vertices(centrality(problem.graph, method, problem.run),
                                      static_cast<std::int64_t>(problem.k))};
    }
}

} // namespace netlore::detail
