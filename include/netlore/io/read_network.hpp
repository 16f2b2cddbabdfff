#pragma once

#include <netlore/io/edge_list.hpp>
#include <netlore/io/labelled_network.hpp>
#include <netlore/io/open_file.hpp>
#include <netlore/io/read_options.hpp>

#include <filesystem>
#include <istream>
#include <string_view>

namespace netlore {

/// Reads an edge list, an adjacency list, Matrix Market, Pajek, GML or GraphML, told apart by the
/// content and then by the ending of `name`; docs/files.md has the rules. An undirected network
/// reads arcs as edges. A directed one follows what the file declares, as `options.arcs` says.
/// Time and memory are linear in the file. Throws `read_error`, naming `name`, line and cause.
template <direction Direction = boost::undirected_tag>
labelled_network<Direction> read_network(std::istream& input, std::string_view name,
                                         const read_options& options = {});

/// The same from a file.
template <direction Direction = boost::undirected_tag>
labelled_network<Direction> read_network(const std::filesystem::path& path,
                                         const read_options& options = {});

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/read_network.ipp>
#endif
