#include "graph/graph_types.hpp"

#include <boost/property_map/function_property_map.hpp>

static_assert(!std::convertible_to<nl::vertex_id, std::size_t> &&
              !std::convertible_to<std::size_t, nl::vertex_id>);

namespace {

template <class Direction>
auto roads(std::initializer_list<std::tuple<std::size_t, std::size_t, double>> list) {
    boost::adjacency_list<boost::vecS, boost::vecS, Direction, kinds::city, kinds::road> g;
    for (const auto& [u, v, length] : list) { add_edge(u, v, {length}, g); }
    return g;
}

template <class Graph> auto by_length(const Graph& g) {
    return nl::network(g, get(&kinds::road::length, g));
}

/// Its vertices cannot be hashed.
struct ring {
    struct vertex_descriptor {
        int place;
        bool operator==(const vertex_descriptor&) const = default;
    };
    using edge_descriptor = vertex_descriptor;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::allow_parallel_edge_tag;
    using traversal_category = boost::incidence_graph_tag;

    std::vector<vertex_descriptor> twice_round = {{0}, {1}, {2}, {0}};

    friend auto vertices(const ring& g) {
        return std::pair(g.twice_round.begin(), g.twice_round.end() - 1);
    }
    friend auto out_edges(vertex_descriptor v, const ring& g) {
        return std::pair(g.twice_round.begin() + v.place + 1, g.twice_round.begin() + v.place + 2);
    }
    friend vertex_descriptor target(vertex_descriptor e, const ring& /*g*/) { return e; }
};

} // namespace

TEST_CASE("a snapshot drops loops, adds up parallel edges and keeps direction", "[graph]") {
    const auto g =
        roads<boost::directedS>({{0, 1, 1}, {0, 1, 2}, {1, 0, 4}, {1, 1, 8}, {2, 1, 16}});
    const auto arcs = by_length(g);
    STATIC_REQUIRE(decltype(arcs)::is_directed);
    CHECK(edges_in(arcs) == pair_list{{0, 1}, {1, 0}, {2, 1}});
    CHECK(edge(0, 1, arcs).first.weight == 3);

    const nl::network<> both_ways(arcs);
    CHECK(edges_in(both_ways) == pair_list{{0, 1}, {1, 2}});
    CHECK(edge(1, 0, both_ways).first.weight == 7);
    STATIC_REQUIRE(decltype(nl::network(g))::is_directed);
    STATIC_REQUIRE(decltype(nl::network{arcs})::is_directed);
    CHECK(nl::directed_network<>(both_ways).edge_count() == 4);
    CHECK_FALSE(nl::network(g).weighted());
}

TEST_CASE("a network shares its parts and outlives its graph", "[graph]") {
    const auto net = nl::network(roads<boost::undirectedS>({{0, 1, 1}, {1, 2, 1}}));
    CHECK(&nl::network<>(net, nl::run_options{}).topology() == &net.topology());
    const nl::vertex_map names(net, std::vector<std::string>{"a", "b", "c"});
    BOOST_CONCEPT_ASSERT((boost::ReadablePropertyMapConcept<decltype(names), std::size_t>));
    CHECK(get(names, 2) == "c");
    CHECK_THROWS_WITH(names[3], "vertex 3 is not in the graph");
    CHECK_THROWS_AS(nl::vertex_map(net, std::vector<int>(2)), nl::invalid_input);
    CHECK(nl::network<>().vertex_count() == 0);
}

TEST_CASE("bad weights are refused", "[graph]") {
    const double bad = GENERATE(-1.0, std::nan(""), HUGE_VAL);
    CHECK_THROWS_WITH(by_length(roads<boost::undirectedS>({{0, 1, bad}})),
                      says("finite and not negative"));
    CHECK_THROWS_WITH(by_length(roads<boost::undirectedS>({{0, 1, 0}})), says("ever filled"));
}

TEST_CASE("an index map is checked, and may have gaps", "[graph]") {
    boost::adjacency_list<boost::vecS, boost::listS, boost::undirectedS,
                          boost::property<boost::vertex_index_t, int>>
        g(3);
    const auto all = nl::detail::vertices_of(g);
    add_edge(all[0], all[2], g);
    const auto index = get(boost::vertex_index, g);
    CHECK(nl::network(g).edge_count() == 1);
    CHECK_THROWS_WITH(nl::network(g, nl::indexed_by(index)), says("the same number"));
    put(index, all[0], 7);
    put(index, all[2], 3);
    CHECK(edge(all[2], all[0], nl::network(g, nl::indexed_by(index))).second);
}

TEST_CASE("an index map stands in for a hash", "[graph]") {
    const auto place =
        boost::make_function_property_map<ring::vertex_descriptor>([](auto v) { return v.place; });
    const nl::network net(ring{}, nl::indexed_by(place));
    CHECK(net.edge_count() == 3);
    CHECK(edge({2}, {0}, net).second);
    CHECK_FALSE(net.contains({5}));
}

TEST_CASE("an undirected graph that lists an edge at one end only is refused", "[graph]") {
    const auto g = roads<boost::undirectedS>({{0, 1, 1}, {1, 2, 1}});
    const auto upward = [&](auto e) { return source(e, g) < target(e, g); };
    CHECK_THROWS_WITH(nl::network(boost::make_filtered_graph(g, upward)),
                      says("one of its ends only"));
}

TEST_CASE("a class derived from a network is shared like one", "[graph]") {
    struct derived : nl::network<> {};
    const derived net{with_random_weights(path(9), 1)};
    CHECK(&nl::directed_network<>(net).topology() == &net.topology());
}
