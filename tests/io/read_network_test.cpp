#include "helpers/reference.hpp"
#include "io/read_as_text.hpp"

#include <netlore/io/fill_graph.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <iomanip>

namespace {

/// `net` with the ids 1, 2, 3, ..., and its arcs' weights where the format has any.
std::string written_as(nl::file_format format, const nl::directed_network<>& net,
                       const std::string& end) {
    using enum nl::file_format;
    std::ostringstream text;
    text << std::setprecision(17);
    const std::size_t n = net.vertex_count();
    const std::size_t m = net.edge_count();
    if (format == edge_list) {
        text << "% asym weighted" << end << "% " << m << ' ' << n << ' ' << n << end;
    }
    if (format == matrix_market) {
        text << "%%MatrixMarket matrix coordinate real general" << end << n << ' ' << n << ' ' << m
             << end;
    }
    if (format == pajek) { text << "*Vertices " << n << end << "*Arcs" << end; }
    if (format == gml) { text << "graph [ directed 1" << end; }
    if (format == graphml) { text << "<graphml><graph edgedefault='directed'>" << end; }
    for (std::size_t v = n; v > 0; --v) {
        if (format == adjacency_list) { text << v << end; }
        if (format == gml) { text << "node [ id " << v << " ]" << end; }
        if (format == graphml) { text << "<node id='" << v << "'/>" << end; }
    }
    for (const auto& [u, v] : edges_in(net)) {
        const double weight = edge(u, v, net).first.weight;
        if (format == gml) {
            text << "edge [ source " << u + 1 << " target " << v + 1 << " weight " << weight
                 << " ]";
        } else if (format == graphml) {
            text << "<edge source='" << u + 1 << "' target='" << v + 1 << "'><data key='weight'>"
                 << weight << "</data></edge>";
        } else {
            text << u + 1 << ' ' << v + 1;
            if (format != adjacency_list) { text << ' ' << weight; }
        }
        text << end;
    }
    if (format == gml) { text << ']'; }
    if (format == graphml) { text << "</graph></graphml>"; }
    return text.str();
}

} // namespace

TEST_CASE("a network comes back from every format", "[io]") {
    using enum nl::file_format;
    const auto format = GENERATE(edge_list, adjacency_list, matrix_market, pajek, gml, graphml);
    const std::vector<std::string> line_ends = {"\n", "\r\n", "\r", " \n\n"};
    for (std::uint64_t seed = 0; seed < 16; ++seed) {
        CAPTURE(format, seed);
        const auto net = varied_arcs(seed);
        const bool weighted = format != adjacency_list;
        const auto file =
            network_in<boost::directed_tag>((seed % 2 == 0 ? "" : "\xEF\xBB\xBF") +
                                                written_as(format, net, line_ends[seed / 3 % 4]),
                                            {.weighted = weighted}, weighted ? "in" : "in.adjlist");
        CHECK(file.format == format);
        REQUIRE(file.graph.vertex_count() == net.vertex_count());
        CHECK(edges_in(file.graph) == edges_in(net));
        CHECK(file.labels.vertex("7") == 6);
        if (weighted) { CHECK(dense_weights(file.graph) == dense_weights(net)); }
    }
}

TEST_CASE("every format reports the loops and repeats that it dropped", "[io]") {
    const std::string text =
        GENERATE(as<std::string>{}, "*Vertices 2\n*Edges\n1 1\n1 2\n2 1\n",
                 "%%MatrixMarket matrix coordinate pattern symmetric\n2 2 3\n1 1\n2 1\n2 1\n",
                 "graph [ node [ id 1 ] node [ id 2 ] edge [ source 1 target 1 ]" +
                     repeated("edge [ source 1 target 2 ]", 2) + "]");
    CAPTURE(text);
    for (const auto dropped : {network_in(text).graph.dropped(),
                               network_in<boost::directed_tag>(text).graph.dropped()}) {
        CHECK(dropped.loops == 1);
        CHECK(dropped.duplicates == 1);
    }
}

TEST_CASE("a file fills the user's own graph", "[io]") {
    const std::string text = "*Vertices 4\n1 a\n2 b\n3 c\n*Arcs\n1 2 2.5\n1 1\n*Edges\n2 3 4\n";
    std::istringstream input(text);

    SECTION("without direction, beside the vertices that it has") {
        boost::adjacency_list<boost::setS, boost::listS, boost::undirectedS> g(1);
        const auto added = nl::read_network(input, "in", g);
        CHECK(num_vertices(g) == 5);
        CHECK(num_edges(g) == 2);
        CHECK(degree(added.vertex("b"), g) == 2);
        CHECK(added.dropped.loops == 1);
        CHECK(added.declared == nl::edge_direction::directed);
    }
    SECTION("with direction and weights") {
        struct road {
            double length = 0;
        };
        boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, road>
            g;
        const auto added = nl::read_network(input, "in", g, get(&road::length, g));
        CHECK(num_edges(g) == 3);
        CHECK(g[edge(added.vertex("a"), added.vertex("b"), g).first].length == 2.5);
        CHECK(g[edge(added.vertex("c"), added.vertex("b"), g).first].length == 4);
    }
    SECTION("or leaves it as it was") {
        boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                              boost::property<boost::edge_weight_t, int>>
            g;
        CHECK_THROWS_WITH(nl::read_network("no/such/file", g), says("cannot be opened"));
        CHECK_THROWS_WITH(nl::read_network(input, "in", g, {.weighted = true}), says("weight map"));
        CHECK_THROWS_WITH(nl::read_network(input, "in", g, get(boost::edge_weight, g)),
                          says("cannot hold the weight 2.5"));
        CHECK(num_vertices(g) == 0);
    }
}

TEST_CASE("published files declare their direction", "[.reference]") {
    int files = 0;
    for (const auto& row :
         read_tsv(std::ifstream(reference_file("data/as-published/expected.tsv")))) {
        if (row.at("format") == "edgelist-gzip") { continue; }
        CAPTURE(row.at("file"));
        const auto file = nl::read_network(reference_file("data/as-published/" + row.at("file")));
        const auto [loops, duplicates] = file.graph.dropped();
        CHECK((file.declared == nl::edge_direction::directed) == (row.at("directed") == "yes"));
        CHECK(file.graph.edge_count() + static_cast<std::size_t>(loops + duplicates) ==
              row.whole("edges_listed"));
        ++files;
    }
    CHECK(files == 19);
}
