#pragma once

// netlore's side of the benchmarks. Each job runs in its own process, so that its peak memory can
// be measured.

#include <netlore/io.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <algorithm>
#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace bench {

namespace nl = netlore;

using answer = std::vector<double>;

struct request {
    std::string file;
    std::string method;
    bool through_boost = false; ///< whether to pass an adjacency_list instead of a network
};

struct result {
    double seconds = 0;
    answer values;
};

using job_table = std::map<std::string, std::function<result(const request&)>>;

/// Returns the shortest time of `work`. As in peers/harness.py, it runs three times, and more often
/// until 0.3 s have passed, and no run starts after 10 s. `summarise` turns its outcome into
/// numbers for comparison, and is not timed.
template <class Work, class Summarise> result best_time(const Work& work, Summarise summarise) {
    result best{.seconds = 1e300, .values = {}};
    double total = 0;
    for (int runs = 0; (runs < 3 || total < 0.3) && total < 10; ++runs) {
        const auto start = std::chrono::steady_clock::now();
        const auto outcome = work();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        best.seconds = std::min(best.seconds, taken.count());
        total += taken.count();
        if (runs == 0) { best.values = summarise(outcome); }
    }
    return best;
}

inline auto boost_copy(const nl::network<>& net) {
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> g(net.vertex_count());
    for (const auto e : boost::make_iterator_range(edges(net))) {
        add_edge(source(e, net), target(e, net), g);
    }
    return g;
}

/// Times `work(graph)` on a network, or on an adjacency_list, whose snapshot is then timed too.
template <class Work, class Summarise>
result time_on_graph(const request& asked, const nl::network<>& net, Work work,
                     Summarise summarise) {
    if (!asked.through_boost) {
        return best_time([&] { return work(net); }, summarise);
    }
    return best_time([&, g = boost_copy(net)] { return work(nl::network(g)); }, summarise);
}

template <class Work, class Summarise>
result time_on_graph(const request& asked, Work work, Summarise summarise) {
    const auto net = nl::read_edge_list(asked.file).graph;
    return time_on_graph(asked, net, work, summarise);
}

inline job_table& all_jobs() {
    static job_table jobs;
    return jobs;
}

/// Each source file lists its jobs in one constant of this type.
struct job_list {
    job_list(std::initializer_list<job_table::value_type> jobs) { all_jobs().insert(jobs); }
};

} // namespace bench
