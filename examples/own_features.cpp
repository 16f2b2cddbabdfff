// Lets the learned predictor use a vertex attribute, another index and a formula, and asks what
// mattered.

#include <netlore/link.hpp>

#include <boost/graph/adjacency_list.hpp>

#include <iostream>

namespace nl = netlore;

namespace {

struct pupil {
    int year = 0;
};

/// Nine friendships in ten are within a year.
auto school() {
    constexpr std::size_t years = 6;
    constexpr std::size_t pupils = 240;
    boost::adjacency_list<boost::setS, boost::vecS, boost::undirectedS, pupil> g(pupils);
    nl::random_stream random(1);
    for (std::size_t v = 0; v < pupils; ++v) {
        g[v].year = static_cast<int>(v % years);
        add_edge(v, (v + (years * random.below(pupils))) % pupils, g);
        if (v % 10 == 0) { add_edge(v, random.below(pupils), g); }
    }
    return g;
}

} // namespace

int main() {
    const auto g = school();
    const auto gap = [](const nl::pair_facts& pair) { return pair.high.degree - pair.low.degree; };
    const auto method = nl::learned{}
                            .with("year", get(&pupil::year, g))
                            .with("katz", nl::katz{})
                            .with("degree gap", gap)
                            .without("core number");
    const auto model = nl::fit(g, method);
    for (const auto& [name, share] : model.importance()) {
        if (share > 0.05) { std::cout << name << ' ' << share << '\n'; }
    }
    return 0;
}
