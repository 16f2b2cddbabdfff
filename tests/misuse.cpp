// Each call here must fail to compile with one error, which holds the message named above it.

#include <netlore/netlore.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <map>
#include <ranges>
#include <string>
#include <tuple>
#include <vector>

namespace nl = netlore;

struct finish_without_ends {
    static double share() { return 1; }
    static double finish(double sum) { return sum; }
};

struct whole_graph_method {
    static auto fit(const nl::network<>& /*net*/) {
        return [](std::size_t, std::size_t) { return 1.0; };
    }
};

struct recovery_without_chance {
    static bool transmits(const nl::contact<std::size_t>& /*c*/, nl::random_stream& /*random*/) {
        return true;
    }
    static bool recovers() { return true; }
};

void misuse(const nl::network<>& net, const boost::adjacency_list<>& only_out_edges) {
    // expect: finish must be callable as
    nl::fit(net, finish_without_ends{});
    // expect: can be read in place. use fit
    nl::similarity(only_out_edges, 0, 1, nl::jaccard{});
    // expect: only a local index can be computed in place
    nl::top_for(net, 0, whole_graph_method{}, 1);
    // expect: recovers must be callable as
    nl::spread(net, recovery_without_chance{}, {0});
}

struct only_members {
    [[nodiscard]] static std::vector<int> vertices() { return {}; }
};

struct counts_vertices {
    friend int vertices(const counts_vertices& /*g*/) { return 0; }
};

struct no_out_edges {
    friend std::vector<std::string> vertices(const no_out_edges& /*g*/) { return {}; }
};

struct counts_out_edges {
    friend std::vector<int> vertices(const counts_out_edges& /*g*/) { return {}; }
    friend int out_edges(int /*v*/, const counts_out_edges& /*g*/) { return 0; }
};

struct no_target {
    friend std::vector<int> vertices(const no_target& /*g*/) { return {}; }
    friend std::vector<int> out_edges(int /*v*/, const no_target& /*g*/) { return {}; }
};

struct no_equality {};

struct no_hash {
    bool operator==(const no_hash&) const = default;
};

template <class Vertex> struct loops {
    friend std::vector<Vertex> vertices(const loops& /*g*/) { return {}; }
    friend std::vector<Vertex> out_edges(Vertex v, const loops& /*g*/) { return {v}; }
    friend Vertex target(Vertex e, const loops& /*g*/) { return e; }
};

// The compiler explains each type once, so each verb gets a type of its own.
void graphs_that_fall_short(std::ostream& output, std::istream& input) {
    // expect: it is not a range and has no vertices
    static_cast<void>(nl::network(only_members{}));
    // expect: must return a range or a pair of iterators
    nl::profile(counts_vertices{}, {.threads = 1});
    // expect: but no out_edges
    nl::spread(no_out_edges{}, nl::sir{}, {"a"});
    // expect: out_edges.v, g. must return a range
    nl::similarity(counts_out_edges{}, 0, 1, nl::jaccard{});
    // expect: but no target
    nl::top_links(no_target{}, nl::jaccard{}, 3);
    // expect: a vertex must be copyable and comparable
    nl::random_walks(loops<no_equality>{}, nl::uniform_walk{});
    // expect: vertex descriptors cannot be hashed
    nl::spectral_radius(loops<no_hash>{});
    // expect: a range is a graph only if it holds edges
    nl::top_links(std::vector<int>{}, 3);
    // expect: a row must list the numbers of other rows
    nl::centrality(std::vector<std::vector<double>>{}, nl::pagerank{});
    // expect: the row of a key must list labels
    nl::select_seeds(std::map<std::string, std::vector<int>>{}, nl::independent_cascade{}, 1);
    // expect: the two ends of an edge must have the same type
    nl::evaluate(std::vector<std::pair<int, std::string>>{}, nl::jaccard{});
    // expect: the third field of an edge is its weight
    nl::write_edge_list(output, std::vector<std::tuple<int, int, std::string>>{});
    // expect: a label must be copyable and comparable
    nl::embed(std::vector<std::pair<no_equality, no_equality>>{}, nl::uniform_walk{});
    // expect: labels cannot be hashed
    nl::fit(std::vector<std::pair<no_hash, no_hash>>{}, nl::jaccard{});

    const std::vector<std::pair<int, int>> edges;
    // expect: vertices have another type
    const nl::network<std::size_t> other_vertices(edges);
    // expect: write directed.edges. to read
    const nl::directed_network<int> both_ways(edges);
    const auto loop_at = [](int v) { return std::pair(v, v); };
    // expect: reads the graph twice
    nl::dated(std::views::istream<int>(input) | std::views::transform(loop_at),
              [](auto /*e*/) { return 1; });
}
