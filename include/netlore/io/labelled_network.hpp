#pragma once

#include <netlore/graph/history.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/io/labels.hpp>
#include <netlore/io/read_options.hpp>

#include <cstdint>
#include <vector>

namespace netlore {

/// A network from a file. Its vertices are 0, 1, 2, ..., and `labels` has their names.
template <direction Direction = boost::undirected_tag> struct labelled_network {
    network<std::size_t, Direction> graph;
    label_table labels;
    std::vector<timed_link<std::size_t>> history = {}; ///< every row, if read with `timed`
    std::int64_t header_line = 0;                      ///< 0 if the file has no header
    file_format format = file_format::edge_list;
    edge_direction declared = edge_direction::unstated; ///< directed if any edge is
    std::size_t first_side = 0;    ///< the size of a two-sided file's first side, or 0
    std::size_t shared_labels = 0; ///< how many labels were not unique, and became `label (id)`
};

} // namespace netlore
