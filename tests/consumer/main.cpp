#include <netlore/link/local_indices.hpp>
#include <netlore/link/top_links.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <iostream>

int main() {
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> g;
    add_edge(0, 1, g);
    add_edge(1, 2, g);
    for (auto [u, v, score] : netlore::top_links(g, netlore::resource_allocation{}, 3)) {
        std::cout << u << ' ' << v << ' ' << score << '\n';
    }
    return 0;
}
