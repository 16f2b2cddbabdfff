// A graph type of your own needs three functions, and need not store its edges.

#include <netlore/structure.hpp>

#include <array>
#include <iostream>
#include <ranges>

namespace nl = netlore;

struct ring {
    int size;

    friend auto vertices(const ring& g) { return std::views::iota(0, g.size); }
    friend auto out_edges(int v, const ring& /*g*/) { return std::array{v + 1, v + 2}; }
    friend int target(int e, const ring& g) { return e % g.size; }
};

int main() {
    std::cout << "clustering " << nl::profile(ring{12}).clustering << '\n';
    return 0;
}
