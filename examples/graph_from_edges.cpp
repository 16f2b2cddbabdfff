// A range of edges is a graph, and answers come in its own labels.

#include <netlore/link.hpp>

#include <iostream>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace nl = netlore;

int main() {
    const std::vector<std::pair<std::string, std::string>> friends = {
        {"Ada", "Bo"}, {"Ada", "Cy"}, {"Bo", "Di"}, {"Cy", "Di"}, {"Di", "Ed"}};
    for (const auto& [u, v, score] : nl::top_links(friends, nl::common_neighbours{}, 2)) {
        std::cout << u << " - " << v << "  " << score << '\n';
    }

    const std::vector<std::tuple<int, int, double>> payments = {{10, 20, 2.5}, {20, 10, 4}};
    std::cout << nl::network(payments).edge_count() << " weighted edge, or "
              << nl::directed(payments).edge_count() << " weighted arcs\n";
    return 0;
}
