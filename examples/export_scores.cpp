// Writes a network with its vertices' scores and its missing links, for Gephi or Cytoscape.

#include <netlore/netlore.hpp>

#include <iostream>

namespace nl = netlore;

int main(int argc, char** argv) try {
    if (argc != 3) { throw nl::invalid_input("usage: export_scores EDGE_LIST GRAPHML"); }
    const auto file = nl::read_edge_list(argv[1]);
    nl::write_graphml(argv[2], file.graph, file.labels,
                      {.scores = {{"ncae", nl::centrality(file.graph, nl::ncae{})}},
                       .predicted = nl::top_links(file.graph, nl::resource_allocation{}, 10)});
    return 0;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
