// Graphs that owe nothing to Boost: ranges of edges, ranges of rows, and types with three
// functions.

#include "graph/graph_types.hpp"

#include <netlore/io/write_graphml.hpp>
#include <netlore/link/evaluation/temporal_split.hpp>

// Its graph_traits for every vector must change nothing. Other headers of Boost include it.
#include <boost/graph/vector_as_graph.hpp>

#include <array>
#include <generator>
#include <limits>
#include <map>
#include <ranges>
#include <set>
#include <sstream>

namespace {

using int_edges = std::vector<std::pair<int, int>>;
using int_rows = std::vector<std::vector<int>>;
using weighted_rows = std::vector<std::vector<std::pair<int, double>>>;
using int_triples = std::vector<std::tuple<int, int, double>>;

struct station {
    int code;
    bool operator==(const station&) const = default;
    friend std::ostream& operator<<(std::ostream& out, station s) { return out << '#' << s.code; }
};

/// Its functions return a view, a new container and a pointer to text that dies with it.
struct word_ladder {
    std::vector<std::string> words = {"cold", "cord", "card", "warm"};

    friend auto vertices(const word_ladder& g) {
        return g.words | std::views::transform(&std::string::c_str);
    }
    friend std::vector<std::size_t> out_edges(const char* word, const word_ladder& g) {
        const auto place =
            static_cast<std::size_t>(std::ranges::find(g.words, word) - g.words.begin());
        return place < 2 ? std::vector{place + 1} : std::vector<std::size_t>{};
    }
    friend const char* target(std::size_t e, const word_ladder& g) { return g.words[e].c_str(); }
};

/// A cycle whose rows are views that cannot be iterated while const.
struct cycle {
    int length = 4;

    friend auto vertices(const cycle& g) { return std::views::iota(0, g.length); }
    friend auto out_edges(int v, const cycle& g) {
        return std::views::iota(0, g.length) | std::views::filter([=](int w) {
                   return (v + 1) % g.length == w || (w + 1) % g.length == v;
               });
    }
    friend int target(int e, const cycle& /*g*/) { return e; }
};

struct undirected_cycle : cycle {
    using directed_category = boost::undirected_tag;
};

/// Its member types are in a specialisation of `graph_traits`.
template <class Vertex> struct adapted_cycle : cycle {};

} // namespace

template <> struct std::hash<station> {
    static std::size_t operator()(station s) { return std::hash<int>{}(s.code); }
};

template <class Vertex> struct boost::graph_traits<adapted_cycle<Vertex>> {
    using vertex_descriptor = Vertex;
    using edge_descriptor = int;
    using directed_category = undirected_tag;
};

namespace {

/// The vertices in order, and then each edge as u-v or u>v, with its weight if there are weights.
template <class Vertex, class Direction>
std::string text_of(const nl::network<Vertex, Direction>& net) {
    std::ostringstream text;
    for (const Vertex& v : net.vertices()) { text << v << ' '; }
    text << '|';
    for (auto [e, last] = edges(net); e != last; ++e) {
        text << ' ' << source(*e, net) << (net.is_directed ? '>' : '-') << target(*e, net);
        if (net.weighted()) { text << ':' << (*e).weight; }
    }
    return text.str();
}

template <class Graph> std::string read(const Graph& g) { return text_of(nl::network(g)); }

std::generator<std::pair<std::string_view, std::string_view>> pairs_in(std::string text) {
    std::istringstream words(text);
    for (std::string u, v; words >> u >> v;) { co_yield {u, v}; }
}

} // namespace

static_assert(!nl::readable_graph<std::vector<int>> && !nl::readable_graph<int> &&
              !nl::readable_graph<std::string> && !nl::readable_graph<std::vector<std::string>> &&
              !nl::readable_graph<std::vector<std::vector<double>>> &&
              !nl::readable_graph<std::vector<std::vector<bool>>> &&
              !nl::readable_graph<std::vector<std::array<int, 4>>> &&
              !nl::readable_graph<std::map<int, std::string>>);
static_assert(
    nl::graph_over<std::vector<std::pair<int, long>>, long> &&
    nl::graph_over<std::map<std::string_view, std::set<const char*>>, std::string> &&
    nl::graph_over<std::vector<std::map<short, float>>, short> &&
    nl::graph_over<std::vector<std::pair<std::vector<int>, std::vector<int>>>, std::vector<int>>);
static_assert(nl::undirected_graph<std::vector<std::array<int, 2>>> &&
              !nl::undirected_graph<int_rows>);

TEST_CASE("a range of pairs is an undirected graph over its own labels", "[graph]") {
    CHECK(read(int_edges{{7, 3}, {3, -2}, {3, 7}, {5, 5}}) == "-2 3 5 7 | -2-3 3-7");
    CHECK(read(int_edges{{2'000'000'000, 0}, {0, -2'000'000'000}}) ==
          "-2000000000 0 2000000000 | -2000000000-0 0-2000000000");
    CHECK(read(int_edges{}) == "|");
    CHECK(read(std::vector<std::array<int, 2>>{{4, 1}}) == "1 4 | 1-4");
    CHECK(read(std::vector<std::pair<station, station>>{{{9}, {4}}, {{1}, {9}}}) ==
          "#9 #4 #1 | #9-#4 #9-#1");
    CHECK(text_of(nl::directed(int_edges{{7, 3}, {3, -2}})) == "-2 3 7 | 3>-2 7>3");
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): it is what is tested
    const char* const table[][2] = {{"b", "a"}, {"a", "c"}};
    CHECK(read(table) == "b a c | b-a a-c");

    const nl::network net(int_edges{{1, 2}, {2, 1}, {4, 4}});
    CHECK((net.dropped().loops == 1 && net.dropped().duplicates == 1));
    CHECK_THROWS_WITH(net.id(3), "vertex 3 is not in the graph");
    CHECK_FALSE(net.contains(-1));
}

TEST_CASE("labels may be the extremes of their type, or made of parts", "[graph]") {
    using limits = std::numeric_limits<std::int64_t>;
    const nl::network wide(std::vector{std::pair(limits::max(), limits::min())});
    CHECK(wide.id(limits::min()) == nl::id_at(0));
    CHECK(wide.id(limits::max()) == nl::id_at(1));

    using cell = std::pair<std::string_view, int>;
    const nl::network cells(
        std::vector<std::pair<cell, cell>>{{{"a", 1}, {"a", 2}}, {{"a", 1}, {"b", 1}}});
    CHECK(out_degree({std::string("a"), 1}, cells) == 2);
}

TEST_CASE("the third field of an edge is its weight", "[graph]") {
    const int_triples roads = {{1, 2, 0.5}, {2, 1, 2}, {2, 3, 4}};
    CHECK(read(roads) == "1 2 3 | 1-2:2.5 2-3:4");
    CHECK(text_of(nl::directed(roads)) == "1 2 3 | 1>2:0.5 2>1:2 2>3:4");
    CHECK(text_of(nl::network(roads, [](const auto& e) { return std::get<0>(e); })) ==
          "1 2 3 | 1-2:3 2-3:2");
}

TEST_CASE("rows list the arcs that leave a vertex", "[graph]") {
    CHECK(read(int_rows{{2, 1}, {}, {0}, {}}) == "0 1 2 3 | 0>1 0>2 2>0");
    CHECK(read(int_rows{}) == "|");
    CHECK(text_of(nl::network<int>(int_rows{{2, 1}, {}, {0}})) == "0 1 2 | 0-1 0-2");
    CHECK(read(weighted_rows{{{1, 0.5}}, {{0, 2}}}) == "0 1 | 0>1:0.5 1>0:2");
    CHECK(read(std::map<std::string, std::vector<std::string>>{{"a", {"z", "b"}}, {"c", {}}}) ==
          "a z b c | a>z a>b");
    CHECK(read(std::map<int, std::map<int, double>>{{5, {{-1, 3}}}, {2, {}}}) == "-1 2 5 | 5>-1:3");
}

TEST_CASE("an edge that both of its rows list alike counts once", "[graph]") {
    const auto undirected = [](const weighted_rows& rows) {
        return text_of(nl::network<int>(rows));
    };
    CHECK(undirected({{{1, 3}}, {{0, 3}, {2, 5}}, {{1, 5}}}) == "0 1 2 | 0-1:3 1-2:5");
    CHECK(undirected({{{1, 3}}, {{0, 4}}}) == "0 1 | 0-1:7");

    // Every directed graph on three vertices, of which eight are symmetric.
    for (int arcs = 0; arcs < 64; ++arcs) {
        int_rows rows(3);
        std::set<std::pair<int, int>> listed;
        for (int arc = 0; arc < 6; ++arc) {
            if ((arcs >> arc) % 2 == 0) { continue; }
            const int u = arc / 2;
            listed.emplace(u,
                           rows[static_cast<std::size_t>(u)].emplace_back((u + 1 + arc % 2) % 3));
        }
        const bool symmetric = std::ranges::all_of(
            listed, [&](auto arc) { return listed.contains({arc.second, arc.first}); });
        CHECK(nl::network(rows).topology().directed == !symmetric);
    }
}

TEST_CASE("views and single-pass ranges are graphs, and their text is copied", "[graph]") {
    const std::vector<int> path = {3, 1, 2, 0};
    CHECK(read(path | std::views::pairwise) == "0 1 2 3 | 0-2 1-2 1-3");
    CHECK(read(int_edges{{1, 2}, {3, 4}} |
               std::views::filter([](auto e) { return e.first > 1; })) == "3 4 | 3-4");
    CHECK(read(std::vector{1, -1, 0, 2, -1, 1} | std::views::split(-1)) ==
          "0 1 2 | 0>1 1>0 1>2 2>1");
    CHECK(read(pairs_in("ann bob bob cy")) == "ann bob cy | ann-bob bob-cy");
}

TEST_CASE("vertices, out_edges and target are enough", "[graph]") {
    const nl::network<std::string> words{word_ladder{}};
    CHECK(text_of(words) == "cold cord card warm | cold-cord cord-card");
    CHECK(read(cycle{2}) == "0 1 | 0>1 1>0");
    CHECK(read(undirected_cycle{}) == "0 1 2 3 | 0-1 0-3 1-2 2-3");
    CHECK(read(adapted_cycle<int>{}) == "0 1 2 3 | 0-1 0-3 1-2 2-3");
    CHECK(text_of(nl::network<int>(cycle{2}, [](int /*e*/) { return 3; })) == "0 1 | 0-1:3");
}

TEST_CASE("an error names the bad neighbour, weight or label", "[graph]") {
    CHECK_THROWS_WITH(read(int_rows{{1}, {0, 2}}),
                      "row 1 lists vertex 2, but the graph has no such row");
    CHECK_THROWS_WITH(read(int_rows{{-1}}), says("row 0 lists vertex -1,"));
    CHECK_THROWS_WITH(nl::network(std::vector<std::vector<std::int64_t>>{{std::int64_t{1} << 32}}),
                      says("vertex 4294967296,"));
    CHECK_THROWS_WITH(nl::network(std::vector<std::vector<std::uint8_t>>(257)),
                      says("vertex 256 is out of range"));
    CHECK_THROWS_WITH(read(int_triples{{4, 5, -1}}), says("from vertex 4 to vertex 5 weighs -1;"));
    CHECK_THROWS_WITH(read(weighted_rows{{{0, HUGE_VAL}}}),
                      says("from vertex 0 to vertex 0 weighs inf;"));
    CHECK_THROWS_WITH(read(int_triples{{4, 5, 0}}), says("every edge weighs 0"));
    CHECK_THROWS_WITH(read(std::vector<std::pair<const char*, const char*>>{{"a", nullptr}}),
                      says("a null pointer"));
}

TEST_CASE("the edges of a range can be dated", "[graph]") {
    const auto by_sum = [](const auto& e) { return -e.first - e.second; };
    const auto net = nl::dated(int_edges{{0, 1}, {2, 1}}, by_sum);
    CHECK(net.topology().chronology.front() == nl::detail::id_pair{nl::id_at(1), nl::id_at(2)});
    CHECK(nl::dated(int_rows{{1, 2}, {}, {}}, [](int v) { return -v; })
              .topology()
              .chronology.back()
              .v == nl::id_at(1));
}

TEST_CASE("a time in the third field of an edge is not taken for a weight", "[graph]") {
    const std::vector<std::tuple<int, int, double>> contacts = {
        {0, 1, -5}, {1, 2, 0}, {2, 3, 1e9}, {0, 2, 2e9}};
    const auto time = [](const auto& e) { return std::get<2>(e); };
    CHECK_FALSE(nl::dated(contacts, time).weighted());
    const auto split = nl::temporal_split(contacts, time, {.test_share = 0.25});
    CHECK_FALSE(split.training().weighted());
    CHECK(split.training().edge_count() == 3);
}

TEST_CASE("rows that list each edge twice are split and written as undirected", "[graph]") {
    using arc = std::pair<int, double>;
    const std::vector<std::vector<arc>> rows = {
        {{1, 1}, {2, 4}}, {{0, 1}, {2, 2}}, {{0, 4}, {1, 2}, {3, 3}}, {{2, 3}}};
    const auto field = [](const arc& e) { return e.second; };
    const auto split = nl::temporal_split(rows, field, field, {.test_share = 0.25});
    CHECK(split.training().topology().strength(split.training().id(2)) == 5);

    std::ostringstream text;
    nl::write_graphml(text, rows);
    CHECK_THAT(text.str(), says(R"(edgedefault="undirected")"));
}

TEST_CASE("edges are read as arcs with the weights of a function", "[graph]") {
    const std::vector<std::pair<int, int>> edges = {{0, 1}, {1, 2}};
    const auto net = nl::directed(edges, [](const auto& e) { return e.second * 10.0; });
    CHECK(net.edge_count() == 2);
    CHECK(net.topology().strength(net.id(1)) == 20);
}
