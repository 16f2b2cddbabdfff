#include <netlore/io/detail/build_network.hpp>
#include <netlore/io/detail/detect_format.hpp>
#include <netlore/io/detail/formats/adjacency_list.hpp>
#include <netlore/io/detail/formats/edge_list_metadata.hpp>
#include <netlore/io/detail/formats/gml.hpp>
#include <netlore/io/detail/formats/graphml.hpp>
#include <netlore/io/detail/formats/matrix_market.hpp>
#include <netlore/io/detail/formats/pajek.hpp>
#include <netlore/io/detail/graph_builder.hpp>
#include <netlore/io/detail/table/first_row.hpp>
#include <netlore/io/detail/table/row_reader.hpp>
#include <netlore/io/read_network.hpp>

#include <algorithm>
#include <utility>

namespace netlore {

namespace detail {

/// An option that a format cannot honour is refused, never ignored.
NETLORE_KERNEL void check_options_apply(file_format format, std::string_view name,
                                        const read_options& options) {
    if (format == file_format::edge_list) { return; }
    const bool sets_layout = options.delimiter != 0 || options.header != header_row::detect;
    if (!options.columns.empty() || (sets_layout && format != file_format::adjacency_list)) {
        throw read_error(name, "is no edge list, so the options for a table's layout do not apply");
    }
    if (options.timed && format != file_format::gml && format != file_format::graphml) {
        throw read_error(name, "has no times");
    }
}

/// Calls `parse(text)` with a `line_reader` or `char_reader`, and adds the file's name and the
/// current line to any `bad_line` that it throws.
template <class Text, class Parse> void parse_by(block_reader& blocks, Parse parse) {
    Text text(blocks);
    try {
        parse(text);
    } catch (const bad_line& cause) {
        throw read_error(blocks.name(), std::max<std::int64_t>(text.line(), 1), cause.what());
    }
}

NETLORE_KERNEL parsed_graph parse_network(block_reader& blocks, file_format format,
                                          const read_options& options) {
    check_options_apply(format, blocks.name(), options);
    graph_builder into(blocks.name(), options);
    if (format == file_format::adjacency_list) {
        parse_by<line_reader>(blocks, [&, start = blocks.peek()](line_reader& lines) {
            adjacency_list_reader(lines, into, start, options).read();
        });
    } else if (format == file_format::matrix_market) {
        parse_by<line_reader>(
            blocks, [&](line_reader& lines) { matrix_market_reader(lines, into).read(); });
    } else if (format == file_format::pajek) {
        parse_by<line_reader>(blocks,
                              [&](line_reader& lines) { pajek_reader(lines, into).read(); });
    } else if (format == file_format::gml) {
        parse_by<char_reader>(blocks, [&](char_reader& text) { gml_reader(text, into).read(); });
    } else if (format == file_format::graphml) {
        parse_by<char_reader>(blocks,
                              [&](char_reader& text) { graphml_reader(text, into).read(); });
    } else {
        const edge_list_metadata metadata(blocks.peek());
        row_reader(blocks, into, options, row_kind::edge).read();
        metadata.declare(into);
    }
    if (format != file_format::edge_list) { into.check_weights(); }
    into.finish();
    check_first_row(into.parsed, blocks.name());
    into.separate_sides();
    return std::move(into.parsed);
}

} // namespace detail

template <direction Direction>
labelled_network<Direction> read_network(std::istream& input, std::string_view name,
                                         const read_options& options) {
    const run_options run = detail::run_options_of(options);
    detail::block_reader blocks(input, name, run);
    const file_format format = detail::detect_format(blocks.peek(), name, options);
    auto file = detail::build_network<Direction>(detail::parse_network(blocks, format, options),
                                                 options.arcs, run);
    file.format = format;
    return file;
}

template <direction Direction>
labelled_network<Direction> read_network(const std::filesystem::path& path,
                                         const read_options& options) {
    auto file = open_file(path);
    return read_network<Direction>(file, path.string(), options);
}

#ifdef NETLORE_COMPILED
template labelled_network<boost::undirected_tag> read_network(std::istream&, std::string_view,
                                                              const read_options&);
template labelled_network<boost::directed_tag> read_network(std::istream&, std::string_view,
                                                            const read_options&);
template labelled_network<boost::undirected_tag> read_network(const std::filesystem::path&,
                                                              const read_options&);
template labelled_network<boost::directed_tag> read_network(const std::filesystem::path&,
                                                            const read_options&);
#endif

} // namespace netlore
