#pragma once

#include <netlore/support/run_options.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

namespace netlore {

/// A longer line is refused. In GML and GraphML this limits a word, string or value instead.
inline constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

/// How deeply GML's lists and GraphML's elements may be nested.
inline constexpr std::size_t max_nesting = 256;

/// Whether a table's first row names its columns.
enum class header_row : std::uint8_t { detect, present, absent };

/// CSV, SNAP and KONECT files are edge lists.
enum class file_format : std::uint8_t {
    detect,
    edge_list,
    adjacency_list,
    matrix_market,
    pajek,
    gml,
    graphml
};

/// The direction that a file declares for an edge, or for all its edges.
enum class edge_direction : std::uint8_t { unstated, undirected, directed };

/// Which edges of a file a directed graph takes as arcs. The others go both ways.
enum class arc_rule : std::uint8_t { unless_undirected, if_directed, all };

struct read_options {
    bool weighted = false; ///< read the weights
    bool timed = false;    ///< read the times
    char delimiter = 0;    ///< 0 detects it; ' ' is any run of spaces and tabs
    header_row header = header_row::detect;
    std::string columns = {}; ///< what the columns hold, in order, such as "-,source,target,time"
    int threads = 0;
    progress_callback on_progress = {};
    std::stop_token stop = {};
    file_format format = file_format::detect;
    arc_rule arcs = arc_rule::unless_undirected;
    double memory_limit = 2e9; ///< bytes for vertices that a file counts but never mentions
};

} // namespace netlore
