#include "helpers/slow_links.hpp"

TEST_CASE("AUC counts the pairs that got no score", "[evaluation]") {
    CHECK(nl::evaluate(nl::hold_out(path(4), {{0, 2}}), local_indices().at("cn")).auc.mean == 0.75);
}

TEST_CASE("six vertices, checked by hand", "[evaluation]") {
    auto edges = all_pairs(6);
    for (const auto& pair : pair_list{{0, 1}, {0, 3}, {0, 4}, {1, 4}, {1, 5}}) {
        std::erase(edges, pair);
    }
    const auto split = nl::hold_out(network_of(edges), {{1, 2}, {3, 5}});
    const auto report = nl::evaluate(split, local_indices().at("cn"), {.precision_at = 2});
    CHECK_THAT(report.auc.mean, near(0.75));
    CHECK_THAT(report.precision.mean, near(0.5));
}

TEST_CASE("streamed metrics are those of listing every non-link", "[evaluation]") {
    const auto seed = GENERATE(range(0U, 8U));
    const auto net = seed < 4 ? varied_graph(seed) : with_random_weights(varied_graph(seed), seed);
    const auto split = nl::split_links(net, {.test_share = 0.2, .seed = seed});
    auto non_links = all_pairs(net.vertex_count());
    std::erase_if(non_links, [&](auto pair) { return linked(net, pair.first, pair.second); });
    const auto listed = nl::hold_out(net, split.probe(), non_links);
    for (const auto& [name, index] : local_indices()) {
        CAPTURE(seed, name);
        const auto model = nl::fit(split.training(), index);
        const auto report = nl::evaluate(split, index, {.precision_at = 10});
        CHECK_THAT(report.auc.mean,
                   near(slow_auc(model.score(split.probe()), model.score(non_links))));
        // These graphs have under 1000 non-links, so the sampled negatives are all of them.
        CHECK(report == nl::evaluate(listed, index, {.precision_at = 10}));
    }
}

TEST_CASE("sampled AUC is within its standard error of the exact one", "[evaluation]") {
    const auto split =
        nl::split_links(GENERATE(nl::watts_strogatz(500, 6, 0.3), nl::erdos_renyi(40, 0.9)));
    const auto& index = local_indices().at("aa");
    const auto sampled = nl::evaluate(split, index, {.comparisons = 40'000});
    CHECK_THAT(sampled.auc_error.mean, within(0.002, 0.001));
    CHECK_THAT(sampled.auc.mean,
               within(nl::evaluate(split, index).auc.mean, 4 * sampled.auc_error.mean));
    CHECK(sampled.average_precision.count == 0);
}

TEST_CASE("one seed gives one report at any thread count", "[evaluation]") {
    const auto net = nl::barabasi_albert(3000, 5);
    const auto report = [&](std::uint64_t seed, int threads) {
        return nl::evaluate(net, local_indices().at("ra"),
                            {.repeats = 3, .seed = seed, .threads = threads});
    };
    CHECK(report(1, 1) == report(1, 2));
    CHECK(report(1, 1) != report(2, 1));
    CHECK(report(1, 1).auc.count == 3);
    CHECK(report(1, 1).auc.sd > 0);
}

TEST_CASE("an evaluation that cannot be made is refused", "[evaluation]") {
    const auto& index = local_indices().at("cn");
    CHECK_THROWS_WITH(nl::evaluate(network_of(all_pairs(6)), index), says("complete"));
    CHECK_THROWS_WITH(
        nl::evaluate(nl::hold_out(path(5), {{0, 2}}, {{0, 3}}), index, {.negatives = 1}),
        says("do not apply"));
    CHECK_THROWS_WITH(nl::evaluate(path(30), index, {.repeats = 0}), says("repeats"));
    CHECK_THROWS_WITH(nl::evaluate(path(30), index, {.precision_at = 0}), says("precision_at"));
    CHECK_THROWS_WITH(nl::evaluate(path(30), index, {.negatives = 1000}), says("only 406 exist"));
}
