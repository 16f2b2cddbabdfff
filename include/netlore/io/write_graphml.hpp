#pragma once

#include <netlore/io/detail/text/escaped_label.hpp>
#include <netlore/io/save_file.hpp>
#include <netlore/io/write_options.hpp>
#include <netlore/io/written_labels.hpp>

#include <array>
#include <cmath>
#include <filesystem>
#include <ostream>
#include <string>
#include <string_view>

namespace netlore {

namespace detail {

/// For an element's content or an attribute's value, where a parser turns a bare tab or line end
/// into a space.
inline std::string xml_text(std::string_view text) {
    constexpr std::array<std::string_view, 7> entities = {"&amp;", "&lt;",  "&gt;", "&quot;",
                                                          "&#9;",  "&#10;", "&#13;"};
    std::string written;
    for (const char c : printable_label(text, "\t\n\r")) {
        const std::size_t special = std::string_view("&<>\"\t\n\r").find(c);
        written += special < entities.size() ? entities[special] : std::string_view(&c, 1);
    }
    return written;
}

inline void write_graphml_key(std::ostream& output, std::string_view id, std::string_view owner,
                              std::string_view name, std::string_view type) {
    output << R"(  <key id=")" << id << R"(" for=")" << owner << R"(" attr.name=")"
           << xml_text(name) << R"(" attr.type=")" << type << "\"/>\n";
}

inline void write_graphml_data(std::ostream& output, std::string_view key, std::string_view xml) {
    output << R"(<data key=")" << key << R"(">)" << xml << "</data>";
}

/// Readers disagree on how NaN and infinity are spelt.
inline void write_graphml_number(std::ostream& output, std::string_view key, double value) {
    if (std::isfinite(value)) { write_graphml_data(output, key, exact_text(value)); }
}

inline std::string graphml_key(char kind, std::size_t number) {
    return kind + std::to_string(number);
}

template <class Vertex>
void write_graphml_keys(std::ostream& output, const write_options<Vertex>& options, bool weighted) {
    write_graphml_key(output, "label", "node", "label", "string");
    for (std::size_t i = 0; i < options.scores.size(); ++i) {
        write_graphml_key(output, graphml_key('s', i), "node", options.scores[i].name, "double");
    }
    for (std::size_t i = 0; i < options.texts.size(); ++i) {
        write_graphml_key(output, graphml_key('t', i), "node", options.texts[i].name, "string");
    }
    if (weighted) { write_graphml_key(output, "weight", "edge", "weight", "double"); }
    if (!options.predicted.empty()) {
        write_graphml_key(output, "predicted", "edge", "predicted", "boolean");
        write_graphml_key(output, "score", "edge", "score", "double");
    }
}

/// Cytoscape names a node by its id, and Gephi by its label.
template <class Vertex>
void write_graphml_node(std::ostream& output, const Vertex& v, std::string_view id,
                        const write_options<Vertex>& options) {
    output << R"(    <node id=")" << id << R"(">)";
    write_graphml_data(output, "label", id);
    for (std::size_t i = 0; i < options.scores.size(); ++i) {
        write_graphml_number(output, graphml_key('s', i), options.scores[i].values[v]);
    }
    for (std::size_t i = 0; i < options.texts.size(); ++i) {
        write_graphml_data(output, graphml_key('t', i), xml_text(options.texts[i].values[v]));
    }
    output << "</node>\n";
}

} // namespace detail

/// Writes `g` as GraphML, with its direction, and its weights if it is a weighted `network`. Labels
/// must be distinct and not empty. A byte that XML cannot hold is written as in a URL, %1B.
template <readable_graph Graph, labels_for<vertex_of<Graph>> Labels = own_labels>
void write_graphml(std::ostream& output, const Graph& g, const Labels& labels = {},
                   const write_options<vertex_of<Graph>>& options = {}) {
    const network<vertex_of<Graph>, direction_of<Graph>> net(g, detail::run_options_of(options));
    detail::check_attribute_names(options);
    const auto names = detail::written_labels(net.vertices(), labels, detail::xml_text);
    const auto& ids = names.keys();

    output << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
              "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
    detail::write_graphml_keys(output, options, net.weighted());
    output << R"(  <graph id="G" edgedefault=")" << (net.is_directed ? "directed" : "undirected")
           << "\">\n";
    for (std::size_t v = 0; v < ids.size(); ++v) {
        detail::write_graphml_node(output, net.vertices()[v], ids[v], options);
    }
    detail::for_each_written_edge(net, options, [&](const detail::written_edge& edge) {
        output << R"(    <edge source=")" << ids[index_of(edge.ends.u)] << R"(" target=")"
               << ids[index_of(edge.ends.v)] << R"(">)";
        if (net.weighted()) { detail::write_graphml_number(output, "weight", edge.weight); }
        // On every edge, since Cytoscape does not read a key's default.
        if (!options.predicted.empty()) {
            detail::write_graphml_data(output, "predicted", edge.predicted ? "true" : "false");
        }
        detail::write_graphml_number(output, "score", edge.score);
        output << "</edge>\n";
    });
    output << "  </graph>\n</graphml>\n";
}

/// The same into a file, which appears whole or not at all. Throws `write_error`.
template <readable_graph Graph, labels_for<vertex_of<Graph>> Labels = own_labels>
void write_graphml(const std::filesystem::path& path, const Graph& g, const Labels& labels = {},
                   const write_options<vertex_of<Graph>>& options = {}) {
    save_file(path, [&](std::ostream& file) { write_graphml(file, g, labels, options); });
}

} // namespace netlore
