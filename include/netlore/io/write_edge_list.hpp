#pragma once

#include <netlore/io/detail/formats/edge_list_writer.hpp>
#include <netlore/io/detail/output_network.hpp>
#include <netlore/io/save_file.hpp>
#include <netlore/io/table_style.hpp>
#include <netlore/io/write_options.hpp>
#include <netlore/io/written_labels.hpp>

#include <filesystem>
#include <ostream>

namespace netlore {

/// Writes a header and a row an edge, which `read_edge_list` reads back. A vertex without edges is
/// written as a loop, which reading drops. An attribute makes a column for each end. Labels must be
/// distinct and not empty.
template <graph_argument Graph, labels_for<vertex_of<Graph>> Labels = own_labels>
void write_edge_list(std::ostream& output, const Graph& g, const Labels& labels = {},
                     const write_options<vertex_of<Graph>>& options = {},
                     table_style style = table_style::tsv) {
    detail::write_edge_rows(output, detail::output_network_of(g, labels, options), style);
}

/// The same into a file, which appears whole or not at all: CSV if its name ends in .csv, else TSV.
/// Throws `write_error`.
template <graph_argument Graph, labels_for<vertex_of<Graph>> Labels = own_labels>
void write_edge_list(const std::filesystem::path& path, const Graph& g, const Labels& labels = {},
                     const write_options<vertex_of<Graph>>& options = {}) {
    const table_style style = detail::table_style_of(path);
    save_file(path, [&](std::ostream& file) { write_edge_list(file, g, labels, options, style); });
}

} // namespace netlore
