#include <netlore/io/detail/formats/graphml_writer.hpp>
#include <netlore/io/detail/text/escaped_label.hpp>
#include <netlore/io/detail/text/values.hpp>

#include <array>
#include <cmath>
#include <string>
#include <string_view>

namespace netlore::detail {

/// Escapes an element's content or an attribute's value. Tabs and line ends are escaped too, since
/// a parser would turn them into spaces.
NETLORE_KERNEL std::string xml_text(std::string_view text) {
    constexpr std::array<std::string_view, 7> entities = {"&amp;", "&lt;",  "&gt;", "&quot;",
                                                          "&#9;",  "&#10;", "&#13;"};
    std::string written;
    for (const char c : printable_label(text, "\t\n\r")) {
        const std::size_t special = std::string_view("&<>\"\t\n\r").find(c);
        written += special < entities.size() ? entities[special] : std::string_view(&c, 1);
    }
    return written;
}

NETLORE_KERNEL void write_graphml_key(std::ostream& output, std::string_view id,
                                      std::string_view owner, std::string_view name,
                                      std::string_view type) {
    output << R"(  <key id=")" << id << R"(" for=")" << owner << R"(" attr.name=")"
           << xml_text(name) << R"(" attr.type=")" << type << "\"/>\n";
}

NETLORE_KERNEL void write_graphml_data(std::ostream& output, std::string_view key,
                                       std::string_view xml) {
    output << R"(<data key=")" << key << R"(">)" << xml << "</data>";
}

/// Leaves out NaN and infinity, since readers disagree on how they are spelt.
NETLORE_KERNEL void write_graphml_number(std::ostream& output, std::string_view key, double value) {
    if (std::isfinite(value)) { write_graphml_data(output, key, exact_text(value)); }
}

NETLORE_KERNEL std::string graphml_key(char kind, std::size_t number) {
    return kind + std::to_string(number);
}

NETLORE_KERNEL void write_graphml_keys(std::ostream& output, const output_network& net) {
    write_graphml_key(output, "label", "node", "label", "string");
    for (std::size_t i = 0; i < net.scores.size(); ++i) {
        write_graphml_key(output, graphml_key('s', i), "node", net.scores[i].name, "double");
    }
    for (std::size_t i = 0; i < net.texts.size(); ++i) {
        write_graphml_key(output, graphml_key('t', i), "node", net.texts[i].name, "string");
    }
    if (net.graph->weighted) { write_graphml_key(output, "weight", "edge", "weight", "double"); }
    if (!net.predicted.empty()) {
        write_graphml_key(output, "predicted", "edge", "predicted", "boolean");
        write_graphml_key(output, "score", "edge", "score", "double");
    }
}

/// The label is also the id, because Cytoscape shows the id and Gephi the label.
NETLORE_KERNEL void write_graphml_node(std::ostream& output, std::size_t v, std::string_view id,
                                       const output_network& net) {
    output << R"(    <node id=")" << id << R"(">)";
    write_graphml_data(output, "label", id);
    for (std::size_t i = 0; i < net.scores.size(); ++i) {
        write_graphml_number(output, graphml_key('s', i), net.scores[i].values[v]);
    }
    for (std::size_t i = 0; i < net.texts.size(); ++i) {
        write_graphml_data(output, graphml_key('t', i), xml_text(net.texts[i].values[v]));
    }
    output << "</node>\n";
}

NETLORE_KERNEL void write_graphml_document(std::ostream& output, const output_network& net) {
    net.check_attribute_names();
    const auto names =
        distinct_labels(net.labels, [](std::string_view text) { return xml_text(text); });
    const auto& ids = names.keys();

    output << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
              "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
    write_graphml_keys(output, net);
    output << R"(  <graph id="G" edgedefault=")" << (net.directed ? "directed" : "undirected")
           << "\">\n";
    for (std::size_t v = 0; v < ids.size(); ++v) { write_graphml_node(output, v, ids[v], net); }
    net.for_each_edge([&](const output_edge& edge) {
        output << R"(    <edge source=")" << ids[index_of(edge.ends.u)] << R"(" target=")"
               << ids[index_of(edge.ends.v)] << R"(">)";
        if (net.graph->weighted) { write_graphml_number(output, "weight", edge.weight); }
        // This is written on every edge, since Cytoscape does not read a key's default.
        if (!net.predicted.empty()) {
            write_graphml_data(output, "predicted", edge.predicted ? "true" : "false");
        }
        write_graphml_number(output, "score", edge.score);
        output << "</edge>\n";
    });
    output << "  </graph>\n</graphml>\n";
}

} // namespace netlore::detail
