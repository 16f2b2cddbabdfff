#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace plot {

/// A small network, with some vertices and links marked.
struct sketch {
    struct vertex {
        std::string label;
        bool marked = false;
    };
    struct edge {
        std::size_t source = 0;
        std::size_t target = 0;
        bool marked = false; ///< A marked link is drawn dashed, and is no part of the network.
    };

    std::vector<std::string> caption = {}; ///< one string for each line
    bool directed = false;
    std::vector<vertex> vertices = {};
    std::vector<edge> edges = {};
};

/// Draws the network, and returns the bytes of a file in `format`, which is "svg" or "png".
std::string rendered(const sketch& network, const std::string& format);

/// Throws unless Graphviz can draw a file of this kind. Call it first, so that no long work is
/// lost.
void check_graphviz(const std::string& file);

} // namespace plot
