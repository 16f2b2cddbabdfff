#pragma once

#include <netlore/io/detail/table/first_row.hpp>
#include <netlore/io/detail/table/row_reader.hpp>
#include <netlore/io/labelled_network.hpp>
#include <netlore/io/read_options.hpp>

#include <filesystem>
#include <istream>
#include <string_view>

namespace netlore {

/// Reads one edge a line: two labels, then optionally a weight and a time. The delimiter, quotes,
/// comments, a title and a header are recognised; docs/files.md has the rules. A file without edges
/// gives an empty network. Unlike `read_network`, it heeds no declaration: in a directed network
/// every line is an arc. Throws `read_error`, naming `name`, the line and the cause.
template <direction Direction = boost::undirected_tag>
labelled_network<Direction> read_edge_list(std::istream& input, std::string_view name,
                                           const read_options& options = {}) {
    detail::listing rows = detail::list_rows(input, name, options, detail::row_kind::edge);
    detail::check_first_row(rows, name);
    return detail::network_listed<Direction>(std::move(rows), arc_rule::all,
                                             detail::run_options_of(options));
}

template <direction Direction = boost::undirected_tag>
labelled_network<Direction> read_edge_list(const std::filesystem::path& path,
                                           const read_options& options = {}) {
    auto file = open_file(path);
    return read_edge_list<Direction>(file, path.string(), options);
}

} // namespace netlore
