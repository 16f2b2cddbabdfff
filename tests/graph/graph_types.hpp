#pragma once

// Every kind of graph, built from one list of edges with whatever loops, parallel edges,
// gaps and hidden parts the kind allows. Vertex i is the i-th in vertex order.

#include "helpers/graphs.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/adjacency_matrix.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/filtered_graph.hpp>
#include <boost/graph/reverse_graph.hpp>
#include <boost/graph/subgraph.hpp>
#include <boost/graph/undirected_graph.hpp>

#include <map>
#include <ranges>
#include <string>

namespace kinds {

struct blueprint {
    std::size_t vertices = 0;
    pair_list edges;

    /// Shuffled and turned at random, with loops, repeats and opposite arcs.
    explicit blueprint(const nl::network<>& net)
        : vertices(net.vertex_count()), edges(edges_in(net)) {
        nl::random_stream random(5);
        for (auto [u, v] : edges_in(net)) {
            if (random.below(4) == 0) { edges.insert(edges.end(), {{u, v}, {v, u}, {u, u}}); }
        }
        for (auto& [u, v] : edges) {
            if (random.below(2) == 0) { std::swap(u, v); }
        }
        random.shuffle_front(edges, edges.size());
    }

    template <class Graph> void add_edges_to(Graph& g) const {
        const auto all = nl::detail::vertices_of(g);
        for (const auto& [u, v] : edges) { add_edge(all[u], all[v], g); }
    }
};

template <class Graph> struct plain {
    static void with(const blueprint& plan, auto use) {
        Graph g(plan.vertices);
        plan.add_edges_to(g);
        use(std::as_const(g));
    }
};

template <class Edges, class Vertices, class Direction, class... Properties>
using list = plain<boost::adjacency_list<Edges, Vertices, Direction, Properties...>>;

struct city {
    std::string name;
};

struct road {
    double length = 1;
};

struct compressed {
    static void with(const blueprint& plan, auto use) {
        use(boost::compressed_sparse_row_graph<>(boost::edges_are_unsorted_multi_pass,
                                                 plan.edges.begin(), plan.edges.end(),
                                                 plan.vertices));
    }
};

/// Every other vertex is hidden, and so are some edges, by capturing lambdas.
struct filtered {
    static void with(const blueprint& plan, auto use) {
        boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, city, road> g(
            2 * plan.vertices);
        for (const auto& [u, v] : plan.edges) {
            add_edge(2 * u, 2 * v, g);
            add_edge(2 * u, (2 * v) + 1, g);
            add_edge(0, 2 * v, {.length = -1}, g);
        }
        const auto open = [&g](auto e) { return g[e].length > 0; };
        const auto even = [step = 2U](std::size_t v) { return v % step == 0; };
        use(boost::filtered_graph<decltype(g), decltype(open), decltype(even)>(g, open, even));
    }
};

struct reversed {
    static void with(const blueprint& plan, auto use) {
        list<boost::vecS, boost::vecS, boost::bidirectionalS>::with(
            plan, [&](const auto& g) { use(boost::make_reverse_graph(g)); });
    }
};

struct sub {
    static void with(const blueprint& plan, auto use) {
        boost::subgraph<
            boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                  boost::property<boost::edge_index_t, int>>>
            root(plan.vertices + 1);
        auto& part = root.create_subgraph();
        for (std::size_t v = plan.vertices; v > 0; --v) {
            add_vertex(v, part);
            add_edge(0, v, root);
        }
        plan.add_edges_to(part);
        use(std::as_const(part));
    }
};

struct after_removals {
    static void with(const blueprint& plan, auto use) {
        boost::undirected_graph<> g;
        for (std::size_t v = 0; v < plan.vertices; ++v) {
            auto* const doomed = g.add_vertex();
            g.add_edge(doomed, g.add_vertex());
            g.clear_vertex(doomed);
            g.remove_vertex(doomed);
        }
        plan.add_edges_to(g);
        use(std::as_const(g));
    }
};

/// The least that a user can write. Its vertices are large numbers that count down.
struct minimal {
    std::vector<long long> names;
    std::map<long long, std::vector<long long>> rows;

    friend auto vertices(const minimal& g) { return std::pair(g.names.begin(), g.names.end()); }
    friend auto out_edges(long long v, const minimal& g) {
        return std::pair(g.rows.at(v).begin(), g.rows.at(v).end());
    }
    friend long long target(long long e, const minimal& /*g*/) { return e; }

    static void with(const blueprint& plan, auto use) {
        minimal g;
        for (std::size_t v = 0; v < plan.vertices; ++v) {
            g.rows[g.names.emplace_back((3 - static_cast<long long>(v)) * 1'000'000'007)];
        }
        for (const auto& [u, v] : plan.edges) { g.rows[g.names[u]].push_back(g.names[v]); }
        use(std::as_const(g));
    }
};

struct rows {
    static void with(const blueprint& plan, auto use) {
        std::vector<std::vector<std::size_t>> g(plan.vertices);
        for (const auto& [u, v] : plan.edges) { g[u].push_back(v); }
        use(std::as_const(g));
    }
};

/// A view that cannot be iterated while const, of edges whose labels are views too.
struct named_edges {
    static void with(const blueprint& plan, auto use) {
        std::vector<std::string> names(plan.vertices);
        std::vector<std::pair<std::string_view, std::string_view>> g;
        for (std::size_t v = 0; v < plan.vertices; ++v) {
            names[v] = 'v' + std::to_string(v);
            g.emplace_back(names[v], names[v]);
        }
        for (const auto& [u, v] : plan.edges) { g.emplace_back(names[u], names[v]); }
        g.emplace_back(names[0], "");
        use(g | std::views::filter([](const auto& e) { return !e.second.empty(); }));
    }
};

using boost::vecS, boost::listS, boost::setS, boost::directedS, boost::undirectedS,
    boost::bidirectionalS;

using all = std::tuple<
    list<vecS, vecS, undirectedS>, list<vecS, vecS, directedS>, list<vecS, vecS, bidirectionalS>,
    list<listS, listS, undirectedS, city, road>, list<listS, listS, directedS>,
    list<setS, setS, undirectedS>, list<setS, setS, bidirectionalS, city, road>,
    plain<boost::adjacency_matrix<undirectedS>>, plain<boost::adjacency_matrix<directedS>>,
    compressed, filtered, reversed, sub, after_removals, minimal, rows, named_edges>;

/// The verbs see a graph only through its snapshot, so a few kinds stand for all.
using for_every_verb = std::tuple<list<listS, listS, undirectedS, city, road>, rows, named_edges>;

} // namespace kinds
