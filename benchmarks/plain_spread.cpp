// Textbook simulation and seed selection in plain C++, where no packaged peer is fast. They use
// only netlore's graph, random numbers and threads.

#include "influence_inputs.hpp"

#include <atomic>
#include <cmath>
#include <numeric>

namespace bench {
namespace {

using graph = nl::detail::topology;

struct scratch {
    nl::detail::id_vector<std::uint32_t> stamp; ///< the last run that touched each vertex
    nl::detail::id_vector<double> slack; ///< how many more active neighbours each vertex needs
    std::vector<nl::vertex_id> queue = {};
    std::uint32_t run = 0;
    double total = 0;

    explicit scratch(const graph& g) : stamp(g.vertex_count()), slack(g.vertex_count()) {}

    void visit(nl::vertex_id v) {
        stamp[v] = run;
        queue.push_back(v);
    }
    void restart() {
        ++run;
        queue.clear();
    }
};

/// Calls `simulate(item, scratch, random)` `runs` times for each item, and returns the mean number
/// of vertices that it leaves in the queue.
double mean_size(const graph& g, std::size_t items, int runs, auto simulate) {
    double total = 0;
    for (const scratch& part : nl::parallel_for(
             {.count = items}, {}, [&] { return scratch(g); },
             [&](scratch& state, nl::slice item) {
                 nl::random_stream random(1, item.first);
                 for (int run = 0; run < runs; ++run) {
                     state.restart();
                     simulate(item.first, state, random);
                     state.total += static_cast<double>(state.queue.size());
                 }
             })) {
        total += part.total;
    }
    return total / static_cast<double>(items) / runs;
}

answer as_answer(double value) { return {value}; }

result plain_power(const nl::directed_network<>& net, const nl::sir& model) {
    const graph& g = net.topology();
    const double beta = model.beta_on(net).value_or(0);
    const auto outbreak = [&](std::size_t source, scratch& state, nl::random_stream& random) {
        state.visit(nl::id_at(source));
        for (std::size_t next = 0; next < state.queue.size(); ++next) {
            do {
                for (const nl::vertex_id v : g.neighbours(state.queue[next])) {
                    if (random.uniform() < beta && state.stamp[v] != state.run) { state.visit(v); }
                }
            } while (model.gamma < 1 && random.uniform() >= model.gamma);
        }
    };
    return best_time([&] { return mean_size(g, g.vertex_count(), 1000, outbreak); }, as_answer);
}

void spread_by_threshold(const graph& g, scratch& state, nl::random_stream& random) {
    constexpr double active = 1e300;
    for (const nl::vertex_id seed : state.queue) { state.slack[seed] = active; }
    for (std::size_t next = 0; next < state.queue.size(); ++next) {
        for (const nl::vertex_id v : g.neighbours(state.queue[next])) {
            if (std::exchange(state.stamp[v], state.run) != state.run) {
                state.slack[v] = random.uniform() * static_cast<double>(g.degree(v));
            }
            if (--state.slack[v] <= 0) {
                state.slack[v] = active;
                state.queue.push_back(v);
            }
        }
    }
}

result plain_threshold(const request& asked) {
    const auto net = nl::read_edge_list(asked.file).graph;
    const auto seeds = highest_degree_seeds(net);
    const auto outbreak = [&](std::size_t, scratch& state, nl::random_stream& random) {
        for (const std::size_t seed : seeds) { state.visit(nl::id_at(seed)); }
        spread_by_threshold(net.topology(), state, random);
    };
    return best_time([&] { return mean_size(net.topology(), 100, 100, outbreak); }, as_answer);
}

/// Draws one reverse reachable set into the queue.
void sample_backwards(const graph& g, bool threshold, scratch& state, nl::random_stream& random) {
    state.visit(nl::id_at(random.below(g.vertex_count())));
    for (std::size_t next = 0; next < state.queue.size(); ++next) {
        const auto row = g.neighbours(state.queue[next]);
        const auto take = [&](nl::vertex_id v) {
            if (state.stamp[v] != state.run) { state.visit(v); }
        };
        if (threshold) {
            take(random.pick(row));
            continue;
        }
        const double mean_gap = -1 / std::log1p(-1 / static_cast<double>(row.size()));
        for (std::size_t i = 0;
             (i += static_cast<std::size_t>(random.exponential() * mean_gap)) < row.size(); ++i) {
            take(row[i]);
        }
    }
}

/// Greedy coverage of a fixed number of reverse samples, with no guarantee.
std::vector<std::size_t> plain_cover(const graph& g, bool threshold) {
    constexpr std::size_t batch = 1000;
    std::vector<std::vector<nl::vertex_id>> samples(150 * batch);
    std::atomic<std::size_t> drawn = 0;
    mean_size(g, samples.size() / batch, batch,
              [&](std::size_t, scratch& state, nl::random_stream& random) {
                  sample_backwards(g, threshold, state, random);
                  samples[drawn++] = state.queue;
              });
    nl::detail::id_vector<std::vector<std::uint32_t>> holding(g.vertex_count());
    nl::detail::id_vector<int> gain(g.vertex_count());
    for (std::uint32_t i = 0; i < samples.size(); ++i) {
        for (const nl::vertex_id v : samples[i]) {
            holding[v].push_back(i);
            ++gain[v];
        }
    }
    std::vector<std::size_t> seeds;
    while (seeds.size() < seed_count) {
        seeds.push_back(static_cast<std::size_t>(std::ranges::max_element(gain) - gain.begin()));
        for (const std::uint32_t i : holding[nl::id_at(seeds.back())]) {
            for (const nl::vertex_id v : std::exchange(samples[i], {})) { --gain[v]; }
        }
    }
    return seeds;
}

const job_list plain_jobs = {
    {"plain power",
     [](const request& asked) {
         return plain_power(nl::directed_network<>(nl::read_edge_list(asked.file).graph),
                            sir_of(asked));
     }},
    {"plain one-way-power",
     [](const request& asked) { return plain_power(randomly_directed(asked), sir_of(asked)); }},
    {"plain spread", plain_threshold},
    {"plain seeds",
     [](const request& asked) {
         const auto net = nl::read_edge_list(asked.file).graph;
         return best_time([&] { return plain_cover(net.topology(), asked.method == "lt"); },
                          [&](const auto& seeds) { return spread_of(asked, seeds); });
     }},
};

} // namespace
} // namespace bench
