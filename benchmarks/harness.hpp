#pragma once

// netlore's side of the benchmarks. Each job is a process of its own, for its peak memory.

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
    std::string index;
    bool through_boost = false;
};

struct result {
    double seconds = 0;
    answer values;
};

using job_table = std::map<std::string, std::function<result(const request&)>>;

/// The best of at least three runs or 10 seconds' worth, and of more while they fit in 0.3 s;
/// peers/harness.py does the same. `digest` turns the outcome into numbers for comparison, outside
/// the timing.
template <class Work, class Digest> result best_time(const Work& work, Digest digest) {
    result best{.seconds = 1e300, .values = {}};
    double total = 0;
    for (int runs = 0; (runs < 3 || total < 0.3) && total < 10; ++runs) {
        const auto start = std::chrono::steady_clock::now();
        const auto outcome = work();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        best.seconds = std::min(best.seconds, taken.count());
        total += taken.count();
        if (runs == 0) { best.values = digest(outcome); }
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

/// Times `work(graph)` on a network or, snapshot included, on an adjacency_list.
template <class Work, class Digest>
result time_on_graph(const request& asked, const nl::network<>& net, Work work, Digest digest) {
    if (!asked.through_boost) {
        return best_time([&] { return work(net); }, digest);
    }
    return best_time([&, g = boost_copy(net)] { return work(nl::network(g)); }, digest);
}

template <class Work, class Digest>
result time_on_graph(const request& asked, Work work, Digest digest) {
    const auto net = nl::read_edge_list(asked.file).graph;
    return time_on_graph(asked, net, work, digest);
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
