#include "helpers/graphs.hpp"

#include <netlore/link/evaluation/detail/negatives.hpp>
#include <netlore/link/evaluation/temporal_split.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/connected_components.hpp>

#include <set>

namespace {

std::size_t components_in(const nl::network<>& net) {
    std::vector<std::size_t> component(net.vertex_count());
    return boost::connected_components(net, component.data());
}

pair_list sorted_union(pair_list a, const pair_list& b) {
    a.insert(a.end(), b.begin(), b.end());
    std::ranges::sort(a);
    return a;
}

struct message {
    double time;
    double length;
};

} // namespace

TEST_CASE("a split deals each edge to training or to the probe", "[evaluation]") {
    const auto net = with_random_weights(nl::barabasi_albert(200, 3), 1);
    const nl::evaluate_options options{
        .split = GENERATE(nl::split_kind::random, nl::split_kind::connected), .test_share = 0.25};
    const auto split = nl::split_links(net, options);
    CHECK(split.probe().size() == 148);
    CHECK(sorted_union(split.probe(), edges_in(split.training())) == edges_in(net));
    for (const auto& [u, v] : edges_in(split.training())) {
        REQUIRE(edge(v, u, split.training()).first.weight == edge(u, v, net).first.weight);
    }
    CHECK(split.probe() == nl::split_links(net, options).probe());
    CHECK(split.probe() != nl::split_links(net, options, 1).probe());
}

TEST_CASE("a connected split cuts nothing off, and falls short where it must", "[evaluation]") {
    const auto net = varied_graph(GENERATE(range(1U, 9U)));
    const auto split =
        nl::split_links(net, {.split = nl::split_kind::connected, .test_share = 0.95});
    CHECK(components_in(split.training()) == components_in(net));
    CHECK(split.training().edge_count() == net.vertex_count() - components_in(net));
}

TEST_CASE("the folds of a repeat probe each edge once", "[evaluation]") {
    const auto net = varied_graph(2);
    const nl::evaluate_options options{.folds = 7, .repeats = 2};
    REQUIRE(nl::split_count(options) == 14);
    pair_list probed;
    for (std::int64_t round = 7; round < 14; ++round) {
        const auto probe = nl::split_links(net, options, round).probe();
        CHECK_THAT(static_cast<double>(probe.size()),
                   within(static_cast<double>(net.edge_count()) / 7, 1));
        probed = sorted_union(probed, probe);
    }
    CHECK(probed == edges_in(net));
}

TEST_CASE("a held-out link survives neither as a reverse arc nor as a parallel edge",
          "[evaluation]") {
    boost::adjacency_list<> g;
    for (const auto& [u, v] : pair_list{{0, 1}, {1, 0}, {0, 1}, {1, 2}, {2, 0}}) {
        add_edge(u, v, g);
    }
    CHECK(edges_in(nl::hold_out(g, {{1, 0}}).training()) == pair_list{{0, 2}, {1, 2}});
}

TEST_CASE("a temporal split trains on the past alone", "[evaluation]") {
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property, message>
        g;
    // Six distinct pairs. Four have appeared by time 4; vertex 4 comes later.
    for (const auto& [u, v, time] :
         std::vector<std::tuple<unsigned, unsigned, double>>{{0, 1, 9},
                                                             {1, 0, 1},
                                                             {0, 1, 2},
                                                             {1, 2, 2},
                                                             {2, 3, 3},
                                                             {3, 5, 4},
                                                             {0, 2, 5},
                                                             {3, 4, 6},
                                                             {2, 2, 0}}) {
        add_edge(u, v, {.time = time, .length = time}, g);
    }
    const auto split = nl::temporal_split(g, get(&message::time, g), get(&message::length, g),
                                          {.test_share = 0.34});
    CHECK(split.probe() == pair_list{{0, 2}});
    CHECK(edges_in(split.training()) == pair_list{{0, 1}, {1, 2}, {2, 3}, {3, 5}});
    CHECK_FALSE(split.training().contains(4));
    CHECK(edge(0, 1, split.training()).first.weight == 3);
    CHECK_THROWS_WITH(nl::temporal_split(g, get(&message::time, g), {.test_share = 0.2}),
                      says("no new link"));
}

TEST_CASE("impossible splits are refused", "[evaluation]") {
    CHECK_THROWS_WITH(nl::split_links(nl::network<>()), says("leaves none to test on"));
    CHECK_THROWS_WITH(nl::split_links(path(3), {.test_share = 0.9}),
                      says("leaves none to train on"));
    CHECK_THROWS_WITH(nl::split_links(path(30), {.test_share = 1}), says("between 0 and 1"));
    CHECK_THROWS_WITH(nl::split_links(path(30), {.split = nl::split_kind::connected}),
                      says("no cycle"));
    CHECK_THROWS_WITH(nl::split_links(path(3), {.folds = 3}), says("need as many edges"));
    CHECK_THROWS_WITH(nl::split_links(path(9), {.folds = 1}), says("at least 2"));
    CHECK_THROWS_WITH(nl::hold_out(path(4), {{0, 2}}, {{2, 0}}), says("given as a non-link"));
    CHECK_THROWS_AS(nl::hold_out(path(4), {{0, 9}}), nl::unknown_vertex);
}

TEST_CASE("negatives are distinct unordered non-links, and too many is an error", "[evaluation]") {
    const auto split = nl::hold_out(star(3), {{0, 1}});
    const nl::detail::negative_sampler sampler(split.parts(), nl::negative_sampling::uniform);
    nl::random_stream random(GENERATE(range(0U, 10U)));
    pair_list drawn;
    for (const auto [u, v] : sampler.without_repeats(3, random)) {
        drawn.emplace_back(index_of(u), index_of(v));
    }
    CHECK(sorted_union(drawn, {}) == pair_list{{1, 2}, {1, 3}, {2, 3}});
    CHECK_THROWS_WITH(sampler.without_repeats(4, random), says("only 3 exist"));
}

TEST_CASE("degree-matched negatives have the degrees of the probe links", "[evaluation]") {
    const auto net = nl::barabasi_albert(20'000, 4);
    const auto split = nl::split_links(net);
    const auto mean_log_degree = [&](const std::vector<nl::detail::id_pair>& pairs) {
        double sum = 0;
        for (const auto [u, v] : pairs) {
            sum += std::log(net.neighbours(u).size() * net.neighbours(v).size());
        }
        return sum / static_cast<double>(pairs.size());
    };
    nl::random_stream random(1);
    const auto drawn = [&](nl::negative_sampling sampling) {
        return mean_log_degree(
            nl::detail::negative_sampler(split.parts(), sampling).without_repeats(5000, random));
    };
    CHECK_THAT(drawn(nl::negative_sampling::degree_matched),
               within(mean_log_degree(split.parts().probe), 0.1));
    CHECK(drawn(nl::negative_sampling::uniform) < mean_log_degree(split.parts().probe) - 0.8);
}
