#include "helpers/graphs.hpp"

#include <map>

TEST_CASE("Barabási-Albert graphs have the exact size and the power law", "[generate]") {
    const auto net = nl::barabasi_albert(20'000, 3);
    CHECK(net.edge_count() == 3 * (20'000 - 3));
    for (const double k : {3, 4, 6}) {
        const auto count = std::ranges::count_if(net.vertices(), [&](std::size_t v) {
            return static_cast<double>(degree(v, net)) == k;
        });
        CHECK_THAT(static_cast<double>(count) / 20'000,
                   near(2 * 3 * 4 / (k * (k + 1) * (k + 2)), 0.08));
    }
}

TEST_CASE("Erdős-Rényi graphs link each pair with the probability", "[generate]") {
    std::map<std::pair<std::size_t, std::size_t>, double> counts;
    for (std::uint64_t seed = 0; seed < 2000; ++seed) {
        for (const auto& pair : edges_in(nl::erdos_renyi(5, 0.3, {.seed = seed}))) {
            ++counts[pair];
        }
    }
    for (const auto& pair : all_pairs(5)) { CHECK_THAT(counts[pair], within(600, 80)); }
    CHECK(nl::erdos_renyi(30, 0).edge_count() == 0);
    CHECK(nl::erdos_renyi(30, 1e-300).edge_count() == 0);
    CHECK(nl::erdos_renyi(30, 1).edge_count() == 435);
}

TEST_CASE("Watts-Strogatz graphs keep their size and move the asked share of the ring",
          "[generate]") {
    const double rewiring = GENERATE(0.0, 0.3, 1.0);
    const auto edges = edges_in(nl::watts_strogatz(2000, 6, rewiring));
    CHECK(edges.size() == 6000);
    const auto far =
        std::ranges::count_if(edges, [](auto e) { return (e.second - e.first + 3) % 2000 > 6; });
    CHECK_THAT(static_cast<double>(far) / 6000, within(rewiring, 0.02));
    CHECK(nl::watts_strogatz(7, 6, rewiring).edge_count() == 21);
    CHECK(nl::watts_strogatz(8, 6, rewiring).edge_count() == 24);
}

TEST_CASE("one seed gives one graph", "[generate]") {
    const auto seed = GENERATE(0U, 1U, 2U);
    CHECK(edges_in(varied_graph(seed)) == edges_in(varied_graph(seed)));
    CHECK(edges_in(varied_graph(seed)) != edges_in(varied_graph(seed + 4)));
}

TEST_CASE("generators refuse impossible requests", "[generate]") {
    CHECK_THROWS_AS(nl::barabasi_albert(3, 3), nl::invalid_input);
    CHECK_THROWS_AS(nl::barabasi_albert(-5, 1), nl::invalid_input);
    CHECK_THROWS_AS(nl::erdos_renyi(10, std::nan("")), nl::invalid_input);
    CHECK_THROWS_AS(nl::watts_strogatz(10, 3, 0.1), nl::invalid_input);
    CHECK_THROWS_AS(nl::erdos_renyi(1'000'000, 0.5), nl::too_large);
    CHECK_THROWS_AS(nl::erdos_renyi(1LL << 40, 0), nl::too_large);
}
