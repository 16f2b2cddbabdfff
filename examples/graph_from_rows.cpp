// A range of rows is a graph, in which row i lists the neighbours of vertex i.

#include <netlore/centrality.hpp>

#include <iostream>
#include <vector>

namespace nl = netlore;

int main() {
    const std::vector<std::vector<int>> cites = {{1, 2}, {2}, {}, {1, 2}};
    const auto rank = nl::centrality(cites, nl::pagerank{});
    for (const int paper : rank.vertices()) { std::cout << paper << "  " << rank[paper] << '\n'; }
    return 0;
}
