#pragma once

#include <netlore/io/detail/formats/graphml_writer.hpp>
#include <netlore/io/detail/output_network.hpp>
#include <netlore/io/save_file.hpp>
#include <netlore/io/write_options.hpp>
#include <netlore/io/written_labels.hpp>

#include <filesystem>
#include <ostream>

namespace netlore {

/// Writes `g` as GraphML, with its direction, and its weights if it is a weighted `network`. Labels
/// must be distinct and not empty. A byte that XML cannot hold is written as in a URL, %1B.
template <graph_argument Graph, labels_for<vertex_of<Graph>> Labels = own_labels>
void write_graphml(std::ostream& output, const Graph& g, const Labels& labels = {},
                   const write_options<vertex_of<Graph>>& options = {}) {
    detail::write_graphml_document(output, detail::output_network_of(g, labels, options));
}

/// The same into a file, which appears whole or not at all. Throws `write_error`.
template <graph_argument Graph, labels_for<vertex_of<Graph>> Labels = own_labels>
void write_graphml(const std::filesystem::path& path, const Graph& g, const Labels& labels = {},
                   const write_options<vertex_of<Graph>>& options = {}) {
    save_file(path, [&](std::ostream& file) { write_graphml(file, g, labels, options); });
}

} // namespace netlore
