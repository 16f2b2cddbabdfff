#pragma once

#include <netlore/io/detail/declarations.hpp>
#include <netlore/io/detail/detect_format.hpp>
#include <netlore/io/detail/formats/adjacency_list.hpp>
#include <netlore/io/detail/formats/edge_list_heading.hpp>
#include <netlore/io/detail/formats/gml.hpp>
#include <netlore/io/detail/formats/graphml.hpp>
#include <netlore/io/detail/formats/matrix_market.hpp>
#include <netlore/io/detail/formats/pajek.hpp>
#include <netlore/io/edge_list.hpp>
#include <netlore/io/labelled_network.hpp>

#include <filesystem>
#include <istream>
#include <string_view>

namespace netlore {

namespace detail {

/// An option that a format cannot honour is refused, never ignored.
inline void check_options_apply(file_format format, std::string_view name,
                                const read_options& options) {
    if (format == file_format::edge_list) { return; }
    const bool lays_out = options.delimiter != 0 || options.header != header_row::detect;
    if (!options.columns.empty() || (lays_out && format != file_format::adjacency_list)) {
        throw read_error(name, "is no edge list, so the options for a table's layout do not apply");
    }
    if (options.timed && format != file_format::gml && format != file_format::graphml) {
        throw read_error(name, "has no times");
    }
}

/// Runs a format's reader over `Text`, which knows the line for whatever it rejects.
template <template <class> class Reader, class Text, class Collector, class... More>
void read_with(block_reader& blocks, Collector& into, const More&... more) {
    Text text(blocks);
    try {
        Reader<Collector>(text, into, more...).read();
    } catch (const bad_line& cause) {
        throw read_error(blocks.name(), std::max<std::int64_t>(text.line(), 1), cause.what());
    }
    into.check_weights();
}

template <class Collector = declaring<>>
listing list_network(block_reader& blocks, file_format format, const read_options& options) {
    check_options_apply(format, blocks.name(), options);
    Collector into(blocks.name(), options);
    if (format == file_format::adjacency_list) {
        read_with<adjacency_list_reader, line_reader>(blocks, into, blocks.peek(), options);
    } else if (format == file_format::matrix_market) {
        read_with<matrix_market_reader, line_reader>(blocks, into);
    } else if (format == file_format::pajek) {
        read_with<pajek_reader, line_reader>(blocks, into);
    } else if (format == file_format::gml) {
        read_with<gml_reader, char_reader>(blocks, into);
    } else if (format == file_format::graphml) {
        read_with<graphml_reader, char_reader>(blocks, into);
    } else {
        const edge_list_heading heading(blocks.peek());
        row_reader(blocks, into, options, row_kind::edge).read();
        heading.declare(into);
    }
    into.finish();
    check_first_row(into.found, blocks.name());
    into.separate_sides();
    return std::move(into.found);
}

} // namespace detail

/// Reads an edge list, an adjacency list, Matrix Market, Pajek, GML or GraphML, told apart by the
/// content and then by the ending of `name`; docs/files.md has the rules. An undirected network
/// reads arcs as edges. A directed one follows what the file declares, as `options.arcs` says.
/// Time and memory are linear in the file. Throws `read_error`, naming `name`, line and cause.
template <direction Direction = boost::undirected_tag>
labelled_network<Direction> read_network(std::istream& input, std::string_view name,
                                         const read_options& options = {}) {
    const run_options run = detail::run_options_of(options);
    detail::block_reader blocks(input, name, run);
    const file_format format = detail::detect_format(blocks.peek(), name, options);
    auto file = detail::network_listed<Direction>(detail::list_network(blocks, format, options),
                                                  options.arcs, run);
    file.format = format;
    return file;
}

template <direction Direction = boost::undirected_tag>
labelled_network<Direction> read_network(const std::filesystem::path& path,
                                         const read_options& options = {}) {
    auto file = open_file(path);
    return read_network<Direction>(file, path.string(), options);
}

} // namespace netlore
