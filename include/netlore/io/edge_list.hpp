#pragma once

#include <netlore/io/labelled_network.hpp>
#include <netlore/io/open_file.hpp>
#include <netlore/io/read_options.hpp>

#include <filesystem>
#include <istream>
#include <string_view>

namespace netlore {

/// Reads one edge a line: two labels, then optionally a weight and a time. The delimiter, quotes,
/// comments, a title and a header are recognised; docs/files.md has the rules. A file without edges
/// gives an empty network. Unlike `read_network`, it ignores what a file declares: in a directed
/// network every line is an arc. Throws `read_error`, naming `name`, the line and the cause.
template <direction Direction = boost::undirected_tag>
labelled_network<Direction> read_edge_list(std::istream& input, std::string_view name,
                                           const read_options& options = {});

/// The same from a file.
template <direction Direction = boost::undirected_tag>
labelled_network<Direction> read_edge_list(const std::filesystem::path& path,
                                           const read_options& options = {});

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/edge_list.ipp>
#endif
