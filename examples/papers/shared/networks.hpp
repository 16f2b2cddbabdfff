#pragma once

#include <netlore/graph/network.hpp>

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace papers {

struct named_network {
    std::string name;
    netlore::network<> graph;
};

/// Reads NAME.edges for each name, and leaves out those that the folder lacks.
std::vector<named_network> load_networks(const std::string& folder,
                                         std::initializer_list<std::string_view> names);

} // namespace papers
