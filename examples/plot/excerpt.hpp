#pragma once

#include "graphviz.hpp"

#include <netlore/graph/network.hpp>
#include <netlore/graph/scored_link.hpp>
#include <netlore/io/labels.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace plot {

/// What to mark in a network, the most important first.
struct marks {
    std::string meaning; ///< the first line of the caption
    std::vector<std::size_t> vertices = {};
    std::vector<netlore::scored_link<std::size_t>> links = {}; ///< Their ends are marked too.
};

/// Chooses what to draw: all of a small network, and of a large one the marked part with some of
/// its neighbours. An undirected network that is held as a directed one is drawn without arrows.
sketch excerpt(const netlore::directed_network<>& graph, const netlore::label_table& labels,
               const marks& marked);

} // namespace plot
