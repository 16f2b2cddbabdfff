#include "helpers/reference.hpp"
#include "helpers/slow_links.hpp"

namespace {

/// Users are the even vertices and items the odd, in groups of like taste.
nl::network<> users_and_items(std::size_t users) {
    nl::random_stream random(1);
    pair_list likes;
    for (std::size_t user = 0; user < users; ++user) {
        for (int i = 0; i < 4; ++i) {
            likes.emplace_back(2 * user, (2 * ((user / 10 * 10) + random.below(10))) + 1);
        }
    }
    return network_of(likes);
}

} // namespace

TEST_CASE("on a two-sided graph the default proposes links across the sides", "[learned]") {
    const auto net = GENERATE(users_and_items(200), network_of({{0, 1}, {2, 1}, {2, 3}}), path(40));
    const auto links = nl::top_links(net, 500);
    CHECK_FALSE(links.empty());
    CHECK(
        std::ranges::all_of(links, [](auto link) { return (link.source + link.target) % 2 == 1; }));
    CHECK_THAT(links.choice, says("bipartite"));
}

TEST_CASE("the default looks beyond common neighbours where they fail", "[learned][slow]") {
    // Rings of seven, chained.
    pair_list edges;
    for (std::size_t v = 0; v < 420; ++v) {
        edges.emplace_back(v, (v / 7 * 7) + ((v + 1) % 7));
        if (v % 7 == 0 && v > 0) { edges.emplace_back(v, v - 4); }
    }
    const nl::evaluate_options options{
        .split = nl::split_kind::connected, .test_share = 0.03, .repeats = 2};
    const auto report = nl::evaluate(network_of(edges), nl::automatic{}, options);
    CHECK(report.auc.mean > 0.9);
    CHECK(report.choices.size() == 2);
    CHECK(nl::evaluate(network_of(edges), local_indices().at("ra"), options).auc.mean < 0.51);
    edges.resize(79);
    const auto choice = nl::choose_index(with_random_weights(network_of(edges), 1));
    CHECK_FALSE(choice.uses_weights);
    CHECK_THAT(choice.reason, says("does not use the weights"));
}

TEST_CASE("the default is seeded, and copes with any graph", "[learned][slow]") {
    const auto net = nl::watts_strogatz(150, 6, 0.2);
    const auto links = nl::top_links(net, 20, {.threads = 1});
    CHECK((links == nl::top_links(net, 20, {.threads = 2})));
    CHECK(links.choice == nl::choose_index(net).description());
    for (const auto& plain : {nl::network<>(), network_of({}, 4), network_of(all_pairs(9))}) {
        CHECK(nl::top_links(plain, 5).empty());
    }
    CHECK_THAT(nl::choose_index(network_of({{0, 1}, {1, 2}, {2, 0}, {2, 3}})).reason,
               says("too small"));
}

TEST_CASE("the default honours weights", "[learned]") {
    // The vertices form a grid, and most pairs within a row or a column are linked. The graph is
    // symmetric about the diagonal, so only the weights can favour rows over columns.
    constexpr std::size_t side = 12;
    nl::random_stream random(1);
    pair_list edges;
    for (std::size_t line = 0; line < side; ++line) {
        for (const auto& [a, b] : all_pairs(side)) {
            if (random.uniform() < 0.2) { continue; }
            edges.emplace_back((line * side) + a, (line * side) + b);
            edges.emplace_back((a * side) + line, (b * side) + line);
        }
    }
    const auto best_links_in_rows = [&](double row_weight, double column_weight) {
        std::vector<double> weights;
        for (const auto& [u, v] : edges) {
            weights.push_back(u / side == v / side ? row_weight : column_weight);
        }
        const auto links = nl::top_links(network_of(edges, side * side, weights), 20);
        REQUIRE(links.size() == 20);
        return std::ranges::count_if(
            links, [](auto link) { return link.source / side == link.target / side; });
    };
    CHECK(best_links_in_rows(2, 1) == 20);
    CHECK(best_links_in_rows(1, 2) == 0);
}

TEST_CASE("Li & Xu's scheme needs both clustering and degree for a local index", "[learned]") {
    const auto chosen = [](double clustering, double degree) {
        nl::network_profile facts;
        facts.bipartite = false;
        facts.clustering = clustering;
        facts.mean_degree = degree;
        return nl::recommend(facts);
    };
    CHECK(chosen(0.6, 12).name == "ra");
    CHECK(nl::recommend(nl::profile(path(4))).name == "l3");
    CHECK(chosen(0.6, 4).name == "katz");
    CHECK_THAT(chosen(0.08, 12).description(), says("katz, since clustering is 0.08"));
    CHECK(nl::top_links(path(4), chosen(0, 1), 5).size() == 3);
}

TEST_CASE("AUC is sampled, with its error, where the exact value is out of reach", "[learned]") {
    struct closeness_on_ring {
        static auto fit(const nl::network<>& /*net*/) {
            return [](std::size_t u, std::size_t v) { return v - u <= 2 ? 1.0 : 0.0; };
        }
    };
    // Four fifths of the links are on the ring, and next to no non-link is.
    const auto report =
        nl::evaluate(nl::watts_strogatz(200'000, 4, 0.2), closeness_on_ring{}, {.test_share = 0.5});
    CHECK(report.average_precision.count == 0);
    CHECK_THAT(report.auc_error.mean, near(0.2 * std::sqrt(0.5 / 1e5), 0.05));
    CHECK_THAT(report.auc.mean, within(0.9, 0.003));
}

TEST_CASE("the default is near the best index in AUC and at the top of the list", "[.reference]") {
    const std::string name = GENERATE("usair", "celegans", "router");
    const nl::evaluate_options options{
        .split = GENERATE(nl::split_kind::random, nl::split_kind::connected),
        .repeats = name == "router" ? 1 : 4};
    const auto net = real_network(name);
    const auto report = nl::evaluate(net, nl::automatic{}, options);
    for (const auto* indices : {&local_indices(), &global_indices()}) {
        for (const auto& [rival, index] : *indices) {
            if (rival == "simrank_0.8" && name == "router") { continue; } // it takes 20 seconds
            CAPTURE(name, rival, report.choices);
            const auto other = nl::evaluate(net, index, options);
            CHECK(report.auc.mean > other.auc.mean - 0.01);
            CHECK(report.precision.mean > 0.7 * other.precision.mean);
        }
    }
}
