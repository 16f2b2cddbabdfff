#pragma once

#include <netlore/centrality/centrality.hpp>
#include <netlore/influence/detail/choose_seeds.hpp>
#include <netlore/influence/detail/simulate_gains.hpp>
#include <netlore/influence/greedy.hpp>
#include <netlore/influence/reverse_sampling.hpp>
#include <netlore/influence/seed_gains.hpp>
#include <netlore/influence/seed_problem.hpp>
#include <netlore/spread/spread_model.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/run.hpp>

#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace netlore {

struct seed_options {
    /// The runs behind the reported spread and gains. By default as many as are cheap, up to
    /// 10,000.
    std::optional<std::int64_t> runs = {};
    std::uint64_t seed = 1;
    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
};

/// The spread and the gains come from fresh simulation, never from what chose the seeds.
template <descriptor Vertex> struct seed_plan : seed_choice<Vertex>, seed_gains {};

/// A centrality measure, whose top k are taken, or a type whose `select(seed_problem)` returns a
/// vector of k distinct vertices or a `seed_choice`.
template <class Method, class Vertex>
concept seed_method =
    centrality_measure<Method, Vertex> || detail::returns_seed_list<Method, Vertex> ||
    detail::returns_seed_choice<Method, Vertex>;

/// `reverse_sampling` for the models that allow it, and else `greedy`.
struct default_seed_method {
    template <descriptor Vertex>
    [[nodiscard]] static seed_choice<Vertex> select(const seed_problem<Vertex>& problem) {
        if (problem.model->reversed() != nullptr) { return reverse_sampling{}.select(problem); }
        return {.seeds = greedy{.runs = 1000}.select(problem)};
    }
};

/// The `k` vertices from which `model` spreads furthest, as far as `method` can tell.
template <graph_argument Graph, spread_model<vertex_of<Graph>> Model,
          seed_method<vertex_of<Graph>> Method>
seed_plan<vertex_of<Graph>> select_seeds(const Graph& g, const Model& model, std::int64_t k,
                                         const Method& method, const seed_options& options = {}) {
    const run_options run = detail::run_options_of(options);
    const std::size_t wanted = detail::checked_count(k, "k", 1);
    detail::checked_runs(options.runs.value_or(1));
    const directed_network<vertex_of<Graph>> net(g, run);
    if (wanted > net.vertex_count()) {
        detail::fail("k is ", k, ", but the graph has only ", net.vertex_count(), " vertices");
    }
    // The method gets its own random numbers, independent of the simulation that measures its
    // seeds.
    const seed_problem<vertex_of<Graph>> problem{.graph = net,
                                                 .k = wanted,
                                                 .seed = random_stream(options.seed)(),
                                                 .run = run,
                                                 .model = detail::process_for(net, model, run)};
    auto choice = detail::choose_seeds(problem, method);
    const auto ids = detail::seed_ids(net, choice.seeds);
    if (ids.size() != wanted) { detail::fail("the method chose ", ids.size(), " seeds, not ", k); }
    return {std::move(choice),
            detail::simulate_gains(*problem.model, ids, options.runs, options.seed, run)};
}

template <graph_argument Graph, spread_model<vertex_of<Graph>> Model>
seed_plan<vertex_of<Graph>> select_seeds(const Graph& g, const Model& model, std::int64_t k,
                                         const seed_options& options = {}) {
    return select_seeds(g, model, k, default_seed_method{}, options);
}

/// Holds any seed method, for a choice made at run time or a list of several.
template <descriptor Vertex = std::size_t> class any_seed_method {
public:
    template <class Method>
        requires(!std::same_as<Method, any_seed_method> && seed_method<Method, Vertex>)
    any_seed_method(Method method)
        : select_([method = std::move(method)](const seed_problem<Vertex>& problem) {
              return detail::choose_seeds(problem, method);
          }) {}

    [[nodiscard]] seed_choice<Vertex> select(const seed_problem<Vertex>& problem) const {
        return select_(problem);
    }

private:
    std::function<seed_choice<Vertex>(const seed_problem<Vertex>&)> select_;
};

} // namespace netlore
