// Boost's algorithms give the same answers on a const network as on an adjacency_list.

#include "graph/graph_types.hpp"

#include <boost/graph/betweenness_centrality.hpp>
#include <boost/graph/copy.hpp>
#include <boost/graph/core_numbers.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/graph_concepts.hpp>
#include <boost/graph/johnson_all_pairs_shortest.hpp>
#include <boost/graph/king_ordering.hpp>
#include <boost/graph/kruskal_min_spanning_tree.hpp>
#include <boost/graph/strong_components.hpp>

#include <iterator>
#include <map>

namespace {

template <class Direction>
using weighted_list = boost::adjacency_list<boost::vecS, boost::vecS, Direction, boost::no_property,
                                            boost::property<boost::edge_weight_t, double>>;

using results = std::map<std::string, std::vector<double>>;

template <class Graph> auto by_index(auto& values, const Graph& g) {
    return boost::make_iterator_property_map(values.begin(), get(boost::vertex_index, g));
}

template <class Graph> results undirected_results(const Graph& g) {
    const std::vector<double> zeros(num_vertices(g));
    const auto weight = get(boost::edge_weight, g);
    results found;
    brandes_betweenness_centrality(
        g, centrality_map(by_index(found["betweenness"] = zeros, g)).weight_map(weight));

    std::vector<std::size_t> cores(zeros.size());
    core_numbers(g, by_index(cores, g));
    found["cores"].assign(cores.begin(), cores.end());

    std::vector<nl::edge_of<Graph>> tree;
    boost::kruskal_minimum_spanning_tree(g, std::back_inserter(tree));
    for (const auto& e : tree) { found["tree"].push_back(boost::get(weight, e)); }

    std::vector<nl::vertex_of<Graph>> order(zeros.size());
    boost::king_ordering(g, order.begin());
    for (const auto& v : order) {
        found["order"].push_back(static_cast<double>(get(boost::vertex_index, g, v)));
    }
    return found;
}

template <class Graph> results directed_results(const Graph& g) {
    const std::vector<double> zeros(num_vertices(g));
    results found;
    std::vector distances(zeros.size(), zeros);
    boost::johnson_all_pairs_shortest_paths(g, distances);
    for (const auto& row : distances) { found["all pairs"].append_range(row); }

    std::vector<int> component(zeros.size());
    boost::strong_components(g, by_index(component, g));
    found["components"].assign(component.begin(), component.end());

    weighted_list<boost::bidirectionalS> copy;
    boost::copy_graph(g, copy);
    dijkstra_shortest_paths(copy, 0, boost::distance_map(by_index(found["copy"] = zeros, copy)));
    return found;
}

/// The same edges as an adjacency_list, and as triples whose labels are not their indices.
template <class Direction> struct twin_graphs {
    weighted_list<Direction> list;
    std::vector<std::tuple<int, int, double>> triples;

    explicit twin_graphs(pair_list pairs) {
        nl::random_stream random(3);
        std::ranges::sort(pairs);
        for (const auto& [u, v] : pairs) {
            const auto weight = static_cast<double>(1 + random.below(5));
            add_edge(u, v, weight, list);
            triples.emplace_back((3 * static_cast<int>(u)) - 7, (3 * static_cast<int>(v)) - 7,
                                 weight);
        }
    }
};

} // namespace

static_assert(std::random_access_iterator<nl::network<>::out_edge_iterator> &&
              std::random_access_iterator<nl::network<>::adjacency_iterator> &&
              std::forward_iterator<nl::network<>::edge_iterator>);

TEST_CASE("a network models Boost's concepts", "[graph]") {
    BOOST_CONCEPT_ASSERT((boost::VertexAndEdgeListGraphConcept<nl::network<>>));
    BOOST_CONCEPT_ASSERT((boost::BidirectionalGraphConcept<const nl::network<>>));
    BOOST_CONCEPT_ASSERT((boost::AdjacencyGraphConcept<nl::network<>>));
    BOOST_CONCEPT_ASSERT((boost::AdjacencyMatrixConcept<nl::network<>>));
    BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<nl::directed_network<void*>>));

    const nl::network<> net = star(3);
    CHECK(boost::edges(net).first->weight == 1);
    CHECK(*std::prev(adjacent_vertices(0, net).second) == 3);
    CHECK(source(*in_edges(2, net).first, net) == 0);
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> plain;
    boost::copy_graph(net, plain);
    CHECK(num_edges(plain) == 3);
}

TEST_CASE("Boost's algorithms run on an undirected network", "[graph]") {
    const twin_graphs<boost::undirectedS> twins(edges_in(varied_graph(2)));
    CHECK(undirected_results(nl::network(twins.triples)) == undirected_results(twins.list));
}

TEST_CASE("Boost's algorithms run on a directed network", "[graph]") {
    const twin_graphs<boost::bidirectionalS> twins(edges_in(varied_arcs(6)));
    CHECK(directed_results(nl::directed(twins.triples)) == directed_results(twins.list));
}
