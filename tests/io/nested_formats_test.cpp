#include "io/read_as_text.hpp"

namespace {

std::string graphml_with(const std::string& body, const std::string& keys = "",
                         const std::string& edges = "undirected") {
    return "<graphml>" + keys + "<graph edgedefault='" + edges + "'>" + body + "</graph></graphml>";
}

} // namespace

TEST_CASE("the ways to write GML read the same", "[io]") {
    const std::string text =
        GENERATE(as<std::string>{},
                 "graph[node[id 1 label\"a\"]node[id 2 label \"b\"]node[id 3 label c]edge[source 1 "
                 "target 2]]",
                 "# note\rCreator \"x\"\rgraph\r[\r edge [ source -1 target 7 ] # note ]\r node [ "
                 "id 7 name \"b\" ]"
                 " node [ id -1 label \"a\" name \"z\" ] node [ label \"c\" ] ]",
                 "Creator \"x\" Version 1 graph [ label \"g\" node [ id \"a\" graphics [ id 5 "
                 "label \"[z\" ] ]\n"
                 "node [ id \"b\" x NaN ] node [ id \"c\" note \"two\nlines\" ] edge [ source "
                 "\"a\" target \"b\" ] ]");
    CAPTURE(text);
    CHECK(outline(text) == "a-b c");
}

TEST_CASE("GML gives direction, weights, times and any character", "[io]") {
    const std::string nodes = "graph [ node [ id 1 ] node [ id 2 ] node [ id 3 ]\n";
    CHECK(
        outline(nodes +
                "edge [ source 2 target 1 ] edge [ source 2 target 3 directed 0 ] directed 1 ]") ==
        "2-3 2>1");
    CHECK(outline(nodes + "edge [ source 1 target 2 weight 2 value 9 ] edge [ source 2 target 3 "
                          "value 3 ] edge [ source 1 target 3 ] ]",
                  {.weighted = true}) == "1-2=2 1-3=1 2-3=3");
    CHECK(network_in(nodes + "edge [ source 1 target 2 date \"1970-01-02\" ] ]", {.timed = true})
              .history.at(0)
              .time == 86400);
    CHECK(
        outline(
            "graph [ node [ id 1 label \"&quot;&auml;&yuml;&#8364;&#x1F600; R&D &x; &#0;\" ] ]") ==
        "\"äÿ€😀 R&D &x; &#0;");

    CHECK_THROWS_WITH(network_in(nodes + "edge [ source 1 target 4 ] ]"),
                      "in:2: no node has the id \"4\"");
    CHECK_THROWS_WITH(network_in(nodes + "edge [ source 1 ] ]"), "in:2: the edge has no target");
    CHECK_THROWS_WITH(network_in(nodes + "edge [ source 1 target 2 ] ]", {.timed = true}),
                      says("no time"));
    CHECK_THROWS_WITH(network_in(nodes), says("ends before the ]"));
    CHECK_THROWS_WITH(network_in(nodes + "] ]"), says("closes no list"));
    CHECK_THROWS_WITH(network_in(nodes + "] graph [ ]"), says("a second graph"));
    CHECK_THROWS_WITH(network_in(nodes + "x \"a\n\n"), "in:2: a string is not closed");
    CHECK_THROWS_WITH(network_in(nodes + "x 1 2 ]"), says("where a key should"));
}

TEST_CASE("the ways to write GraphML read the same", "[io]") {
    const std::string ab = "<edge source='1' target='2'/>";
    const std::string text = GENERATE_COPY(
        as<std::string>{},
        "\xEF\xBB\xBF<?xml version='1.0'?>\r<!DOCTYPE graphml SYSTEM 'a>b' [<!ENTITY e "
        "'<x>'>]><!-- <node id='x'/> - -->" +
            graphml_with("<edge\ntarget = \"b\" source='a' ></edge ><node id='c'/>"),
        graphml_with(
            "<node id='1'><data key='k'>&#97;</data></node><node id='2'><data "
            "key='k'><![CDATA[b]]></data></node>"
            "<node id='c'><data key='k'/></node>" +
                ab,
            "<key id='k' for='node' attr.name='Label'/><key id='k' for='edge' attr.name='x'/>"),
        graphml_with("<node id='1'><data "
                     "key='g'><y:Shape><y:NodeLabel>a<y:Model>\n</y:Model></y:NodeLabel></"
                     "y:Shape></data></node>"
                     "<node id='2'><data key='name'>b</data><data key='g'><node "
                     "id='x'/></data></node><node id='c'/>" +
                     ab),
        graphml_with("<node id='c'><graph><node id='a'><port name='p'/></node></graph></node><edge "
                     "source='a' sourceport='p' target='b'/>"));
    CAPTURE(text);
    CHECK(outline(text) == "a-b c");
}

TEST_CASE("GraphML gives direction, weights and any character", "[io]") {
    const std::string edges = "<edge source='a' target='b'><data key='w'>\n 2.5 "
                              "</data></edge><edge source='b' target='c' directed='false'/>";
    CHECK(outline(graphml_with(
                      edges, "<key id='w' for='edge' attr.name='weight'><default>4</default></key>",
                      "directed"),
                  {.weighted = true}) == "a>b=2.5 b-c=4");
    CHECK(outline(graphml_with("<node id='&lt;é&amp;amp;'/><node id='1'><data "
                               "key='label'><![CDATA[&lt;]>]]]>&gt;</data></node>")) ==
          "&lt;]>]> <é&amp;");

    CHECK_THROWS_WITH(network_in(graphml_with("\r\n<node/>")), "in:2: the node has no id");
    CHECK_THROWS_WITH(network_in(graphml_with("<hyperedge/>")), says("hyperedges"));
    CHECK_THROWS_WITH(network_in(graphml_with("<node id='a'>")), says("does not match \"node\""));
    CHECK_THROWS_WITH(network_in(graphml_with("</graph><graph>")), says("a second graph"));
    CHECK_THROWS_WITH(network_in("<?xml version='1.0'?><gexf/>"), says("the root \"gexf\""));
    const std::string whole = graphml_with(edges);
    for (std::size_t length = 0; length < whole.size(); ++length) {
        CHECK_THROWS_AS(network_in(whole.substr(0, length), {.format = nl::file_format::graphml}),
                        nl::read_error);
    }
}

TEST_CASE("nesting and texts have limits, and lines have none", "[io]") {
    CHECK_THROWS_WITH(network_in("graph [" + repeated("a [", 100'000)), says("limit of 256"));
    CHECK_THROWS_WITH(network_in("<graphml>" + repeated("<a>", 100'000)), says("limit of 256"));
    CHECK_THROWS_WITH(network_in("<graphml " + repeated("a='' ", 300)), says("256 attributes"));
    const std::string huge(nl::max_line_bytes + 1, 'x');
    CHECK_THROWS_WITH(network_in(graphml_with("<node id='" + huge + "'/>")), says("longer than"));
    CHECK(outline(graphml_with("<desc>" + repeated(huge, 9) + "</desc><node id='a'/>")) == "a");
}
