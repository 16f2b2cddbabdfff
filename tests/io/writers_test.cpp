#include "helpers/graphs.hpp"

#include <netlore/io.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <cmath>
#include <set>
#include <sstream>
#include <tuple>

namespace {

using label_list = std::vector<std::string>;

template <class Graph, class Labels>
std::string as_graphml(const Graph& g, const Labels& labels,
                       const nl::write_options<nl::vertex_of<Graph>>& options = {}) {
    std::ostringstream text;
    nl::write_graphml(text, g, labels, options);
    return text.str();
}

template <class Graph, class Labels>
std::string as_edge_list(const Graph& g, const Labels& labels,
                         const nl::write_options<nl::vertex_of<Graph>>& options = {},
                         nl::table_style style = nl::table_style::tsv) {
    std::ostringstream text;
    nl::write_edge_list(text, g, labels, options, style);
    return text.str();
}

/// Each vertex as a loop of weight 0, and each arc.
template <class Direction, class Labels>
auto labelled_arcs(const nl::network<std::size_t, Direction>& net, const Labels& labels) {
    std::set<std::tuple<std::string, std::string, double>> arcs;
    const auto& graph = net.topology();
    for (const nl::vertex_id u : graph.ids()) {
        arcs.emplace(labels[index_of(u)], labels[index_of(u)], 0);
        for (std::size_t arc = graph.first_arc(u); arc < graph.end_arc(u); ++arc) {
            arcs.emplace(labels[index_of(u)], labels[index_of(graph.targets[arc])],
                         graph.weight(arc));
        }
    }
    return arcs;
}

template <class Direction>
void check_reads_back(const nl::network<std::size_t, Direction>& net, const label_list& labels,
                      nl::table_style style, const nl::write_options<>& options = {}) {
    std::istringstream text(as_edge_list(net, labels, options, style));
    CAPTURE(text.str());
    const auto file = nl::read_edge_list<Direction>(text, "written", {.weighted = net.weighted()});
    CHECK(labelled_arcs(file.graph, file.labels) == labelled_arcs(net, labels));
}

} // namespace

TEST_CASE("a written edge list reads back to the same graph", "[io]") {
    const auto style = GENERATE(nl::table_style::tsv, nl::table_style::csv);
    const std::string awkward =
        GENERATE("plain", "007", "7", "-1", "two words", " padded ", "a,b", "a;b", "a|b", "a\tb",
                 "\"", "a\"b", "#tag", "# remark", "%", "(0", "1 2", "a {b", "source", "北京",
                 "\xE9\x1b", ",", " ", "NaN");
    // A hub is in every row, and so has most say in the layout.
    check_reads_back(star(3), {awkward, "target", "x", "y"}, style);
    check_reads_back(network_of<boost::directed_tag>({{0, 1}, {2, 1}, {1, 2}}, 4),
                     {"x", awkward, "y", "alone"}, style);

    const auto weighted = with_random_weights(path(3), 1);
    check_reads_back(weighted, {"x", "y", awkward}, style,
                     {.scores = {{"a, b", {weighted, {1.125, NAN, NAN}}}},
                      .texts = {{"type", {weighted, {"", awkward, "t"}}}}});
}

TEST_CASE("scores and predicted links are written as attributes", "[io]") {
    const auto g = path(3);
    const label_list labels = {"a", "b", "c"};
    const nl::write_options<> options{.scores = {{"rank", {g, {0.1, 2, INFINITY}}}},
                                      .predicted = {{2, 0, 0.5}, {0, 2, 0.5}, {1, 0, 3}}};
    CHECK(as_edge_list(g, labels, options, nl::table_style::csv) ==
          "source,target,predicted,score,source_rank,target_rank\n"
          "a,b,false,3,0.1,2\nb,c,false,NaN,2,NaN\nc,a,true,0.5,NaN,0.1\n");
    CHECK(as_graphml(g, labels, options) == R"(<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="label" for="node" attr.name="label" attr.type="string"/>
  <key id="s0" for="node" attr.name="rank" attr.type="double"/>
  <key id="predicted" for="edge" attr.name="predicted" attr.type="boolean"/>
  <key id="score" for="edge" attr.name="score" attr.type="double"/>
  <graph id="G" edgedefault="undirected">
    <node id="a"><data key="label">a</data><data key="s0">0.1</data></node>
    <node id="b"><data key="label">b</data><data key="s0">2</data></node>
    <node id="c"><data key="label">c</data></node>
    <edge source="a" target="b"><data key="predicted">false</data><data key="score">3</data></edge>
    <edge source="b" target="c"><data key="predicted">false</data></edge>
    <edge source="c" target="a"><data key="predicted">true</data><data key="score">0.5</data></edge>
  </graph>
</graphml>
)");
}

TEST_CASE("the writers take a Boost graph, with its direction and its own labels", "[io]") {
    boost::adjacency_list<boost::listS, boost::listS, boost::directedS,
                          boost::property<boost::vertex_name_t, std::string>>
        g;
    auto* const ada = add_vertex({"Ada"}, g);
    auto* const bo = add_vertex({"Bo"}, g);
    add_edge(bo, ada, g);
    const auto names = get(boost::vertex_name, g);
    CHECK(as_edge_list(g, names, {.predicted = {{ada, bo, 1}}}) ==
          "source\ttarget\tpredicted\tscore\nBo\tAda\tfalse\tNaN\nAda\tBo\ttrue\t1\n");
    CHECK_THAT(as_graphml(g, names),
               says(R"(edgedefault="directed")") && says(R"(<edge source="Bo" target="Ada">)"));
}

TEST_CASE("labels stay text in XML and in a spreadsheet", "[io]") {
    CHECK_THAT(as_graphml(path(3), label_list{"<a>&\"\n", "\x1b\xE9\xEF\xBF\xBF", "é%20"}),
               says(R"(id="&lt;a&gt;&amp;&quot;&#10;")") && says(">%1B%E9%EF%BF%BF<") &&
                   says(">é%20<"));
    const label_list formulas = {"=1+1", "@a", "-2"};
    CHECK(as_edge_list(path(3), formulas, {}, nl::table_style::csv) ==
          "source,target\n'=1+1,'@a\n'@a,-2\n");
    check_reads_back(path(3), formulas, nl::table_style::tsv);
    check_reads_back(path(3), {"a\nb", "\r\n", "#\n\""}, nl::table_style::tsv);
}

TEST_CASE("the writers refuse what would not read back", "[io]") {
    const auto g = path(2);
    const nl::own_labels own;
    CHECK_THROWS_WITH(as_graphml(g, label_list{"\x1b", "%1B"}), says("two vertices are labelled"));
    CHECK_THROWS_WITH(as_edge_list(g, label_list{"a", ""}), says("vertex 1 has an empty label"));
    CHECK_THROWS_WITH(as_edge_list(g, label_list{"a", std::string(1, '\0')}), says("null byte"));
    CHECK_THROWS_AS(as_edge_list(g, label_list{"a", std::string(nl::max_line_bytes, 'b')}),
                    nl::too_large);
    CHECK_THROWS_WITH(as_graphml(g, own, {.scores = {{"label", {g, {1, 2}}}}}),
                      says("name of its own"));
    CHECK_THROWS_WITH(as_graphml(g, own, {.predicted = {{1, 1, 1}}}), says("itself"));
    CHECK_THROWS_AS(as_graphml(g, own, {.predicted = {{0, 9, 1}}}), nl::unknown_vertex);
}

TEST_CASE("a writer stops on request", "[io]") {
    std::stop_source stopper;
    const auto stop = [&](const nl::progress&) { stopper.request_stop(); };
    CHECK_THROWS_AS(
        as_edge_list(path(3), nl::own_labels{}, {.on_progress = stop, .stop = stopper.get_token()}),
        nl::cancelled);
}
