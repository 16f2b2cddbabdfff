#include "helpers/slow_links.hpp"

#include <Eigen/Eigenvalues>
#include <Eigen/LU>

#include <set>

namespace {

using matrix = Eigen::MatrixXd;

/// Every index straight from its formula.
std::map<std::string, matrix> by_dense_algebra(const nl::network<>& net) {
    const matrix a = dense_adjacency(net);
    const Eigen::Index n = a.rows();
    const auto times = [](const matrix& x, const matrix& y) -> matrix { return x * y; };
    const auto inverse = [](const matrix& x) -> matrix { return x.inverse(); };
    const auto both_ways = [](const matrix& x) -> matrix { return x + x.transpose(); };
    const matrix one = matrix::Identity(n, n);
    const matrix d = a.rowwise().sum().asDiagonal();
    const matrix over_d = d.diagonal().cwiseMax(1).cwiseInverse().asDiagonal();
    const matrix p = times(over_d, a);
    const matrix a2 = times(a, a);
    const matrix a3 = times(a2, a);
    const double radius = Eigen::SelfAdjointEigenSolver<matrix>(a).eigenvalues().maxCoeff();
    const auto lrw = [&](const matrix& walk) -> matrix {
        return both_ways(times(d, walk)) / a.sum();
    };

    matrix similar = one;
    for (int round = 0; round < 200; ++round) {
        similar = 0.8 * times(times(p, similar), p.transpose());
        similar.diagonal().setOnes();
    }
    const matrix forest = inverse(one + d - a);
    const matrix together = (forest.array() > 0).cast<double>();
    const matrix centre = together.array().colwise() / together.rowwise().sum().array();
    const matrix plus = inverse(d - a + centre) - centre;
    const matrix own = plus.diagonal().replicate(1, n);
    const matrix half_step = times(a, over_d.cwiseSqrt());
    return {
        {"lp_0.001", a2 + (0.001 * a3)},
        {"lp_0.01_order5", a2 + (0.01 * a3) + (1e-4 * times(a2, a2)) + (1e-6 * times(a2, a3))},
        {"katz_0.01", inverse(one - (0.01 * a))},
        {"katz_0.001", inverse(one - (0.001 * a))},
        {"rwr_0.9", both_ways(0.1 * inverse(one - (0.9 * p)))},
        {"lrw_3", lrw(times(times(p, p), p))},
        {"srw_3", lrw(p + times(p, p + times(p, p)))},
        {"lhn2_0.9",
         a.sum() * radius * times(times(over_d, inverse(one - (0.9 / radius * a))), over_d)},
        {"act", (together.array() > 0).select((both_ways(own) - (2 * plus)).cwiseInverse(), 0)},
        {"cos_plus",
         (together.array() > 0)
             .select(plus.cwiseQuotient(own.cwiseProduct(own.transpose()).cwiseSqrt()), 0)},
        {"simrank_0.8", similar},
        {"matrix_forest", forest},
        {"l3", times(times(half_step, half_step), a)},
    };
}

/// Sums in another order split some ties, so a list is held to its scores and not to its pairs.
void check_ranking(const link_list& found, const link_list& wanted, const pair_score& score) {
    REQUIRE(found.size() == wanted.size());
    std::set<std::pair<std::size_t, std::size_t>> distinct;
    for (std::size_t i = 0; i < found.size(); ++i) {
        REQUIRE_THAT(found[i].score, near(wanted[i].score));
        REQUIRE_THAT(found[i].score, near(score(found[i].source, found[i].target)));
        REQUIRE(distinct.insert(std::minmax(found[i].source, found[i].target)).second);
    }
}

void check_every_question(const nl::network<>& net, const nl::link_model<std::size_t>& model,
                          const pair_score& score) {
    const std::size_t n = net.vertex_count();
    const auto pairs = all_pairs(n);
    const auto batch = model.score(pairs);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        REQUIRE_THAT(batch[i], near(score(pairs[i].first, pairs[i].second)));
    }
    for (const std::size_t k : {20U, 5000U}) {
        const auto top = model.top_links(static_cast<std::int64_t>(k));
        check_ranking(top, slow_top(net, pairs, score, k), score);
        CHECK(std::ranges::all_of(top, [&](auto link) {
            return link.source < link.target && !linked(net, link.source, link.target);
        }));
    }
    const auto each = model.top_per_vertex(4);
    for (std::size_t u = 1; u < n; u += 3) {
        REQUIRE_THAT(model.score(u, 0), near(score(u, 0)));
        check_ranking(each[u], slow_top(net, pairs_from(u, n), score, 4), score);
        check_ranking(model.top_for(u, 100), slow_top(net, pairs_from(u, n), score, 100), score);
    }
}

void check_exact_auc(const nl::link_split<std::size_t>& split, const nl::network<>& whole,
                     const nl::any_predictor<>& index) {
    auto non_links = all_pairs(whole.vertex_count());
    std::erase_if(non_links, [&](auto pair) { return linked(whole, pair.first, pair.second); });
    const auto model = nl::fit(split.training(), index);
    CHECK_THAT(nl::evaluate(split, index).auc.mean,
               near(slow_auc(model.score(split.probe()), model.score(non_links))));
}

} // namespace

TEST_CASE("each path and walk index follows its formula through every question", "[link]") {
    const auto seed = GENERATE(range(0U, 8U));
    const auto net = varied_graph(seed);
    for (const auto& [name, wanted] : by_dense_algebra(net)) {
        CAPTURE(seed, name);
        check_every_question(
            net, nl::fit(net, global_indices().at(name)), [&](std::size_t u, std::size_t v) {
                return wanted(static_cast<Eigen::Index>(u), static_cast<Eigen::Index>(v));
            });
        check_exact_auc(nl::split_links(net), net, global_indices().at(name));
    }
}

TEST_CASE("a shortlist goes first and leaves the other scores alone", "[link]") {
    const auto net = varied_graph(GENERATE(1U, 2U));
    for (const auto& rest : {global_indices().at("cos_plus"), local_indices().at("pa")}) {
        const nl::index_choice both{
            .name = "rest", .index = rest, .top_name = "ra", .top_index = local_indices().at("ra")};
        const auto model = nl::fit(net, both);
        check_every_question(net, model, score_by(model));
        check_exact_auc(nl::split_links(net), net, both);

        const auto length = static_cast<std::int64_t>(1 + (net.edge_count() / 10));
        const auto head = nl::top_links(net, local_indices().at("ra"), length);
        const auto found = model.top_links(length + 1);
        CHECK(std::equal(head.begin(), head.end(), found.begin(), [](auto a, auto b) {
            return a.source == b.source && a.target == b.target;
        }));
        CHECK_THAT(found.back().score,
                   near(nl::fit(net, rest).score(found.back().source, found.back().target)));
    }
}

TEST_CASE("rows of a large, thin graph go singly and agree with blocks", "[link]") {
    const auto net = nl::watts_strogatz(6000, 4, 0.1);
    const auto model = nl::fit(net, global_indices().at("srw_3"));
    const auto top = model.top_links(50, {.threads = 1});
    CHECK((top == model.top_links(50, {.threads = 2})));
    CHECK_THAT(top.front().score, near(model.top_for(top.front().target, 1).front().score));
    CHECK_THAT(top.back().score, near(model.score(top.back().source, top.back().target)));
}

TEST_CASE("a hub limit leaves out the walks through hubs", "[link]") {
    // From 1 to 5 lead 1 - 0 - 4 - 5, through the hub 0, and 1 - 6 - 7 - 5.
    const auto net = network_of({{0, 1}, {0, 2}, {0, 3}, {0, 4}, {4, 5}, {1, 6}, {6, 7}, {7, 5}});
    CHECK_THAT(nl::fit(net, nl::l3{}).score(1, 5), near(0.5 + (1 / std::sqrt(8.0))));
    CHECK_THAT(nl::fit(net, nl::l3{.hub_limit = 3}).score(1, 5), near(0.5));
}

TEST_CASE("Katz refuses a divergent series, and picks a safe beta", "[link]") {
    CHECK_THROWS_WITH(nl::fit(network_of(all_pairs(3)), nl::katz{.beta = 0.5}),
                      says("must be below 1/λ = 0.5"));
    // λ = 600, so β = 1/1200, and any two vertices have the score β / ((1 + β)(1 − 600β)).
    CHECK_THAT(nl::fit(network_of(all_pairs(601)), nl::katz{}).score(0, 1), near(2.0 / 1201));
}

TEST_CASE("tiny scores keep their order along a long path", "[link]") {
    const auto& index = global_indices().at(GENERATE("katz_0.001", "matrix_forest"));
    const auto links = nl::fit(path(3000), index).top_for(0, 5000);
    REQUIRE(links.size() == 2998);
    for (std::size_t i = 1; i < links.size() - 1; ++i) {
        REQUIRE(links[i].target == i + 2);
        REQUIRE(links[i].score < nl::detail::lowest_tie(links[i - 1].score));
    }
}

TEST_CASE("AUC ranks pairs that are too far apart for a double", "[link]") {
    // The probe is at distance 150: it beats the 150 · 149 / 2 pairs farther apart.
    const auto report =
        nl::evaluate(nl::hold_out(path(300), {{75, 225}}), global_indices().at("katz_0.001"));
    const double non_links = (300.0 * 299 / 2) - 300;
    CHECK(report.auc.mean * non_links > 150.0 * 149 / 2);
    CHECK(report.auc.mean * non_links < (150.0 * 149 / 2) + 150);
}

TEST_CASE("every index copes with degenerate graphs", "[link]") {
    for (const auto& [name, index] : global_indices()) {
        CAPTURE(name);
        for (const auto& net : {nl::network<>(), path(1), network_of({}, 20),
                                network_of(all_pairs(9)), network_of({{0, 1}}, 3)}) {
            CHECK(nl::top_links(net, index, 3).empty());
        }
        CHECK(nl::fit(network_of({{0, 1}, {2, 3}}), index).score(0, 3) == 0);
    }
}

TEST_CASE("bad parameters and oversized requests are refused", "[link]") {
    const auto refusal = [](const nl::any_predictor<>& index,
                            const nl::network<>& net = path(5)) -> std::string {
        try {
            (void)nl::top_links(net, index, 1);
        } catch (const nl::error& failure) { return failure.what(); }
        return "accepted";
    };
    CHECK_THAT(refusal(nl::katz{.beta = std::nan("")}), says("beta must be positive"));
    CHECK_THAT(refusal(nl::random_walk_with_restart{.c = 1}), says("between 0 and 1"));
    CHECK_THAT(refusal(nl::leicht_holme_newman_global{.phi = 0}), says("between 0 and 1"));
    CHECK_THAT(refusal(nl::matrix_forest{.alpha = -1}), says("alpha"));
    CHECK_THAT(refusal(nl::local_path{.order = 1}), says("at least 2"));
    CHECK_THAT(refusal(nl::local_path{.epsilon = 1e300, .order = 9}), says("finite"));
    CHECK_THAT(refusal(nl::superposed_random_walk{.steps = 1'000'000}), says("at most 1000"));
    CHECK_THAT(refusal(nl::simrank{}, path(50'000)), says("40000 MB") && says("rwr"));
    CHECK_THAT(refusal(nl::katz{}, path(1'000'000)), says("hours") && says("srw"));
}
