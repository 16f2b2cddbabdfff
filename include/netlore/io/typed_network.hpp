#pragma once

#include <netlore/graph/detail/build_topology.hpp>
#include <netlore/graph/vertex_map.hpp>
#include <netlore/io/detail/type_spellings.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/io/pair_list.hpp>
#include <netlore/io/read_options.hpp>
#include <netlore/support/detail/kernel.hpp>

#include <filesystem>
#include <istream>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace netlore {

/// The types of the vertices of a `typed_network`.
using type_names = vertex_map<std::size_t, std::string>;

/// A network from several files. A vertex is a type and a name, and its label is `type:name`.
template <direction Direction = boost::undirected_tag> struct typed_network {
    network<std::size_t, Direction> graph;
    label_table labels;
    type_names type_of;

    /// The rows of each file, by the file's name without its folder and ending.
    std::map<std::string, detail::edge_batch, std::less<>> rows_by_type;
    detail::type_spellings spellings;

    /// The label without its type.
    [[nodiscard]] std::string name(std::size_t vertex) const {
        return labels[vertex].substr(type_of[vertex].size() + 1);
    }

    /// The vertex of this type and name. Throws `unknown_vertex` if there is none.
    [[nodiscard]] std::size_t vertex(std::string_view type, std::string_view own_name) const;

    /// All the vertices with the edges of one file, which is named as in `rows_by_type`.
    [[nodiscard]] network<std::size_t, Direction> edges_of_type(std::string_view type) const;
};

/// Joins edge lists whose headers name the types of their two columns, from streams.
class typed_reader {
public:
    NETLORE_KERNEL explicit typed_reader(read_options options = {});

    /// Adds one edge list. Throws `read_error`, naming `name`, the line and the cause.
    NETLORE_KERNEL void read(std::istream& input, std::string_view name);

    /// The network of all that was read. Its vertices are numbered in order of appearance.
    template <direction Direction = boost::undirected_tag> typed_network<Direction> finish() &&;

private:
    read_options options_;
    label_table labels_;
    std::vector<std::string> types_;
    detail::type_spellings spellings_;
    detail::edge_batch all_;
    std::map<std::string, detail::edge_batch, std::less<>> rows_by_type_;
};

/// Reads edge lists whose headers name the types of their two columns; see docs/files.md.
template <direction Direction = boost::undirected_tag>
typed_network<Direction> read_typed_network(const std::vector<std::filesystem::path>& paths,
                                            const read_options& options = {});

/// Reads lines that hold the name of a vertex of the type `first`, and of one of the type `second`.
/// A first row that names these types is the header.
template <direction Direction>
pair_list read_pairs(std::istream& input, std::string_view name,
                     const typed_network<Direction>& loaded, std::string_view first,
                     std::string_view second, const read_options& options = {});

} // namespace netlore

#ifndef NETLORE_COMPILED
#include <netlore/io/detail/typed_network.ipp>
#endif
