#include "helpers/slow_links.hpp"

#include <boost/graph/adjacency_list.hpp>

namespace {

double ratio(double top, double bottom) { return bottom == 0 ? 0 : top / bottom; }

/// Every index straight from its formula.
std::map<std::string, double> by_formula(const nl::network<>& net, std::size_t u, std::size_t v) {
    const auto k = [&](std::size_t x) { return static_cast<double>(degree(x, net)); };
    const auto w = [&](std::size_t x, std::size_t y) {
        return linked(net, x, y) ? edge(x, y, net).first.weight : 0;
    };
    std::map<std::string, double> s = {{"cn", 0}, {"aa", 0}, {"ra", 0}};
    double c = 0;
    for (const std::size_t z : net.vertices()) {
        if (!linked(net, u, z) || !linked(net, v, z)) { continue; }
        double strength = 0;
        for (const std::size_t x : net.vertices()) { strength += w(z, x); }
        const double both = net.weighted() ? w(u, z) + w(z, v) : 1;
        c += 1;
        s["cn"] += both;
        s["aa"] += ratio(both, std::log(net.weighted() ? 1 + strength : k(z)));
        s["ra"] += ratio(both, strength);
    }
    s.insert({{"salton", ratio(c, std::sqrt(k(u) * k(v)))},
              {"jaccard", ratio(c, k(u) + k(v) - c)},
              {"sorensen", ratio(2 * c, k(u) + k(v))},
              {"hpi", ratio(c, std::min(k(u), k(v)))},
              {"hdi", ratio(c, std::max(k(u), k(v)))},
              {"lhn1", ratio(c, k(u) * k(v))},
              {"pa", k(u) * k(v)}});
    return s;
}

} // namespace

TEST_CASE("each index follows its formula, fitted, in a batch and in place", "[link]") {
    const auto seed = GENERATE(range(0U, 8U));
    const auto net = seed < 4 ? varied_graph(seed) : with_random_weights(varied_graph(seed), seed);
    const auto pairs = all_pairs(net.vertex_count());
    std::vector<std::map<std::string, double>> wanted;
    for (const auto& [u, v] : pairs) { wanted.push_back(by_formula(net, u, v)); }

    const auto check = [&](const std::string& name, const pair_score& in_place,
                           const auto& top_in_place) {
        const auto model = nl::fit(net, local_indices().at(name));
        const auto batch = model.score(pairs);
        for (std::size_t i = 0; i < pairs.size(); ++i) {
            const auto [u, v] = pairs[i];
            CAPTURE(seed, name, u, v);
            REQUIRE_THAT(batch[i], near(wanted[i].at(name), 1e-13));
            REQUIRE_THAT(model.score(v, u), near(batch[i], 1e-15));
            REQUIRE_THAT(in_place(u, v), near(batch[i], 1e-14));
        }
        for (const std::size_t u : net.vertices()) {
            check_same_links(top_in_place(u), model.top_for(u, 5));
        }
    };
    for_each_local_index([&](const char* name, auto index) {
        check(
            name, [&](std::size_t u, std::size_t v) { return nl::similarity(net, u, v, index); },
            std::function([&](std::size_t u) { return nl::top_for(net, u, index, 5); }));
    });
}

TEST_CASE("a loop does not make an end its own common neighbour", "[link]") {
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> g;
    for (const auto& [u, v] : pair_list{{0, 1}, {1, 2}, {1, 1}}) { add_edge(u, v, g); }
    CHECK(nl::similarity(g, 0, 1, nl::adamic_adar{}) == 0);
    CHECK_THAT(nl::similarity(g, 0, 2, nl::adamic_adar{}), near(1 / std::log(2.0)));
    CHECK_THAT(nl::fit(g, nl::adamic_adar{}).score(0, 2), near(1 / std::log(2.0)));

    SECTION("and in-place questions see a change at once") {
        add_edge(1, 3, g);
        CHECK_THAT(nl::similarity(g, 0, 2, nl::adamic_adar{}), near(1 / std::log(3.0)));
        CHECK_THROWS_AS(nl::similarity(g, 0, 4, nl::adamic_adar{}), nl::unknown_vertex);
        CHECK_THROWS_AS(nl::top_for(g, 4, nl::adamic_adar{}, 1), nl::unknown_vertex);
        CHECK_THROWS_WITH(nl::similarity(g, 2, 2, nl::adamic_adar{}), says("with itself"));
        CHECK(nl::top_for(g, 0, nl::adamic_adar{}, 0).empty());
        CHECK(nl::top_for(g, 0, nl::adamic_adar{}, 9, [](std::size_t v) { return v != 2; })
                  .at(0)
                  .target == 3);
    }
}
