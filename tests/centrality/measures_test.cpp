#include "centrality/every_measure.hpp"
#include "centrality/slow_measures.hpp"

#include <netlore/centrality.hpp>
#include <netlore/centrality/detail/search_shape.hpp>

#include <Eigen/Eigenvalues>

#include <numbers>

TEST_CASE("shell measures follow their definitions", "[centrality]") {
    const auto net = varied_graph(GENERATE(range(0U, 8U)));
    const Eigen::MatrixXd a = dense_adjacency(net);
    const Eigen::ArrayXd k = a.rowwise().sum();
    const auto [core, round] = slow::peel(a);
    const auto check = [&](const nl::any_measure<>& measure, const Eigen::VectorXd& wanted) {
        check_near(nl::centrality(net, measure), values_of(wanted));
    };
    check(nl::k_shell{}, core);
    check(nl::peeling_round{}, round);
    check(nl::cnc_plus{}, a * (a * core));

    const Eigen::ArrayXd share = k / k.sum();
    const Eigen::VectorXd entropy = a * (k > 0).select(-share * share.log(), 0).matrix();
    const Eigen::ArrayXd kc = round / round.maxCoeff();
    const Eigen::VectorXd dn = ((k / static_cast<double>(a.rows() - 1)) + kc) / 2;
    check(nl::ncae{}, entropy.cwiseProduct(a * (a * dn)));
    check(nl::cross_layer_degree{.product = true}, k * kc / 2);
    const Eigen::VectorXd w = (0.5 * k.matrix()) + (2 * core);
    check(nl::ksd{.alpha = 0.5, .mu = 2}, w.cwiseProduct(a * w));

    const Eigen::ArrayXXd d = slow::distances(a);
    const Eigen::MatrixXd pull = (d > 0 && d <= 3).select(d.square().inverse(), 0);
    check(nl::gravity_plus{}, a * core.cwiseProduct(pull * core));
    Eigen::VectorXd h = Eigen::VectorXd::Zero(a.rows());
    for (int level = 1; level < a.rows(); ++level) {
        h += ((a * (k >= level).cast<double>().matrix()).array() >= level).cast<double>().matrix();
    }
    check(nl::h_index{}, h);
}

TEST_CASE("path measures follow their definitions, with direction and weights", "[centrality]") {
    const auto net = varied_arcs(GENERATE(range(0U, 16U)));
    const Eigen::MatrixXd a = dense_weights(net);
    const auto others = static_cast<double>(a.rows() - 1);
    const Eigen::ArrayXXd d = slow::distances(a);
    const Eigen::ArrayXd reached = (d < slow::far).cast<double>().rowwise().sum() - 1;
    const Eigen::ArrayXd total = (d < slow::far).select(d, 0).rowwise().sum();
    const Eigen::ArrayXd closeness = (reached > 0).select(reached.square() / total / others, 0);
    const Eigen::ArrayXd harmonic = (d > 0).select(d.inverse(), 0).rowwise().sum() / others;
    check_near(nl::centrality(net, nl::closeness{}), values_of(closeness));
    check_near(nl::centrality(net, nl::harmonic_closeness{}), values_of(harmonic));

    const auto check_betweenness = [&](const Eigen::MatrixXd& lengths, bool inverted) {
        std::vector<double> wanted = slow::betweenness(lengths);
        for (double& score : wanted) { score /= net.topology().directed ? 1 : 2; }
        check_near(nl::centrality(net, nl::betweenness{.invert_weights = inverted}), wanted);
    };
    check_betweenness(a, false);
    check_betweenness((a.array() > 0).select(a.cwiseInverse(), 0), true);
}

TEST_CASE("walk measures follow their definitions, with direction and weights", "[centrality]") {
    const auto net = varied_arcs(GENERATE(range(0U, 16U)));
    const Eigen::MatrixXd a = dense_weights(net);
    const Eigen::VectorXd out = a.rowwise().sum();
    check_near(nl::centrality(net, nl::degree_centrality{}), values_of(out));
    check_near(nl::centrality(net, nl::degree_centrality{.incoming = true}),
               values_of(Eigen::VectorXd(a.colwise().sum())));

    const double even = 1 / static_cast<double>(a.rows());
    Eigen::MatrixXd moves = a;
    std::vector<double> walks;
    for (Eigen::Index v = 0; v < a.rows(); ++v) {
        moves.row(v) =
            out[v] > 0 ? (a.row(v) / out[v]).eval() : Eigen::RowVectorXd::Constant(a.rows(), even);
        walks.push_back(slow::walks_from(a, -1, v, 0.3, 4));
    }
    check_near(nl::centrality(net, nl::non_backtracking_walks{.beta = 0.3, .steps = 4}), walks);
    Eigen::VectorXd rank = Eigen::VectorXd::Constant(a.rows(), even);
    for (int step = 0; step < 300; ++step) {
        rank = (0.85 * moves.transpose() * rank).array() + (0.15 * even);
    }
    check_near(nl::centrality(net, nl::pagerank{}), values_of(rank));

    const Eigen::MatrixXd both = dense_weights(nl::directed_network<>(nl::network<>(net)));
    const auto scores = values_of(nl::centrality(net, nl::eigenvector_centrality{}));
    const Eigen::VectorXd top =
        Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(both).eigenvectors().rightCols(1).cwiseAbs();
    CHECK((Eigen::VectorXd::Map(scores.data(), top.size()) - top).norm() < 1e-9);
}

TEST_CASE("batches of searches cover a graph larger than one batch", "[centrality]") {
    constexpr std::size_t n = 700;
    std::vector<double> closeness;
    std::vector<double> between;
    for (std::size_t v = 0; v < n; ++v) {
        const auto left = static_cast<double>(v);
        const auto right = static_cast<double>(n - 1 - v);
        closeness.push_back(2 * (left + right) / ((left * (left + 1)) + (right * (right + 1))));
        between.push_back(left * right);
    }
    // A directed graph is searched in batches whatever its shape.
    pair_list both_ways = edges_in(path(n));
    for (std::size_t v = 1; v < n; ++v) { both_ways.emplace_back(v, v - 1); }
    check_near(nl::centrality(arcs_of(both_ways), nl::closeness{}), closeness);
    CHECK(nl::centrality(arcs_of(both_ways), nl::betweenness{})[300] == 2 * between[300]);
    check_near(nl::centrality(path(n), nl::closeness{}), closeness);
    check_near(nl::centrality(path(n), nl::betweenness{}), between);
    CHECK_THAT(nl::centrality(path(n), nl::gravity{})[300], near(2 * (1 + 0.25 + (1.0 / 9))));
}

TEST_CASE("thin graphs, and those with trees on them, get the same measures", "[centrality]") {
    // A ring with chords, which is thin if they are few, and trees that hang from it or stand
    // alone.
    const std::size_t chords = GENERATE(0U, 3U, 90U);
    nl::random_stream random(chords);
    pair_list edges;
    for (std::size_t v = 0; v < 110; ++v) { edges.emplace_back(v, (v + 1) % 110); }
    for (std::size_t i = 0; i < chords; ++i) { edges.emplace_back(i, random.below(110)); }
    for (std::size_t v = 110; v < 130; ++v) { edges.emplace_back(v, 100 + random.below(v - 100)); }
    for (std::size_t v = 131; v < 138; ++v) { edges.emplace_back(v, 130 + random.below(v - 130)); }
    const auto net = network_of(edges, 140);
    CHECK(nl::detail::search_shape(net.topology()).thin() == (chords < 90));

    const Eigen::MatrixXd a = dense_adjacency(net);
    std::vector<double> wanted = slow::betweenness(a);
    for (double& score : wanted) { score /= 2; }
    check_near(nl::centrality(net, nl::betweenness{}), wanted);
    const Eigen::ArrayXXd d = slow::distances(a);
    const Eigen::ArrayXd harmonic = (d > 0).select(d.inverse(), 0).rowwise().sum() / 139;
    check_near(nl::centrality(net, nl::harmonic_closeness{}), values_of(harmonic));
}

TEST_CASE("counts of paths cannot overflow", "[centrality]") {
    // A chain of diamonds has 2^1100 shortest paths from end to end.
    constexpr std::size_t diamonds = 1100;
    pair_list arcs;
    for (std::size_t v = 0; v < 3 * diamonds; v += 3) {
        arcs.insert(arcs.end(), {{v, v + 1}, {v, v + 2}, {v + 1, v + 3}, {v + 2, v + 3}});
    }
    const auto scores = nl::centrality(arcs_of(arcs), nl::betweenness{});
    CHECK_THAT(scores[1500], near(1500.0 * 1800));
    CHECK_THAT(scores[1501], near(1501.0 * 1798 / 2));
}

TEST_CASE("sampled betweenness is unbiased", "[centrality]") {
    const auto net = varied_graph(2);
    const auto exact = nl::centrality(net, nl::betweenness{});
    const std::size_t hub = nl::top_vertices(exact, 1)[0];
    double mean = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        mean += nl::centrality(net, nl::betweenness{.samples = 9, .seed = seed})[hub] / 400;
    }
    CHECK_THAT(mean, near(exact[hub], 0.03));
    CHECK(values_of(nl::centrality(net, nl::betweenness{.samples = 999})) == values_of(exact));
}

TEST_CASE("the eigenvector is right on bipartite, disconnected and far-flung graphs",
          "[centrality]") {
    const auto eigenvector = [](const nl::network<>& net) {
        return nl::centrality(net, nl::eigenvector_centrality{});
    };
    check_near(eigenvector(star(3)), {0.7071, 0.4082, 0.4082, 0.4082}, 2e-4);
    constexpr double equal_share = std::numbers::inv_sqrt3;
    check_near(eigenvector(network_of({{0, 1}, {1, 2}, {0, 2}, {3, 4}}, 6)),
               {equal_share, equal_share, equal_share, 0, 0, 0}, 1e-5);
    check_near(eigenvector(network_of({{0, 1}, {2, 3}})), {0.5, 0.5, 0.5, 0.5});

    // Along a tail, entries fall by a constant factor, to far below the rounding of the largest.
    pair_list lollipop = all_pairs(10);
    for (std::size_t v = 9; v < 90; ++v) { lollipop.emplace_back(v, v + 1); }
    const auto x = eigenvector(network_of(lollipop));
    CHECK_THAT(x[70] / x[71], near(x[10] / x[11], 1e-8));
}

TEST_CASE("disconnected and tiny graphs have the stated values", "[centrality]") {
    const auto net = network_of({{0, 1}, {1, 2}, {3, 4}}, 6);
    check_near(nl::centrality(net, nl::closeness{}), {4.0 / 15, 0.4, 4.0 / 15, 0.2, 0.2, 0});
    check_near(nl::centrality(net, nl::harmonic_closeness{}), {0.3, 0.4, 0.3, 0.2, 0.2, 0});
    check_near(nl::centrality(net, nl::peeling_round{}), {2, 3, 2, 2, 2, 1});
    check_near(nl::centrality(arcs_of({{0, 1}, {1, 0}, {1, 2}}), nl::k_shell{}), {1, 1, 1});
    for (const auto& measure : every_measure()) {
        CHECK(nl::centrality(nl::network<>(), measure).size() == 0);
        CHECK(nl::centrality(network_of({}, 1), measure).size() == 1);
        CHECK(nl::monotonicity(nl::centrality(network_of({}, 3), measure)) == 0);
        CHECK(nl::monotonicity(nl::centrality(network_of(all_pairs(7)), measure)) == 0);
    }
}

TEST_CASE("measures give the same bits on any number of threads", "[centrality][slow]") {
    const auto net = nl::erdos_renyi(900, 0.4);
    for (const auto& measure : every_measure()) {
        CHECK(values_of(nl::centrality(net, measure, {.threads = 1})) ==
              values_of(nl::centrality(net, measure, {.threads = 3})));
    }
}

TEST_CASE("measures refuse what has no answer", "[centrality]") {
    struct broken {
        static double score(const nl::network<>& /*net*/, std::size_t v) {
            return v == 2 ? std::nan("") : 1;
        }
    };
    const auto net = path(4);
    CHECK_THROWS_WITH(nl::centrality(net, broken{}), says("vertex 2 gets the score"));
    CHECK_THROWS_WITH(nl::centrality(net, nl::pagerank{.damping = 1}), says("damping"));
    CHECK_THROWS_WITH(nl::centrality(net, nl::non_backtracking_walks{.beta = std::nan("")}),
                      says("beta"));
    CHECK_THROWS_WITH(nl::centrality(network_of({{0, 1}}, 2, {0}), nl::closeness{}),
                      says("weighs 0"));
    CHECK_THROWS_WITH(nl::centrality(network_of({{0, 1}}, 2, {1e300}), nl::pagerank{}),
                      says("weighs 1e+300"));
    CHECK_THROWS_WITH(nl::centrality(nl::watts_strogatz(2'000'000, 2, 0), nl::betweenness{}),
                      says("samples"));
}

TEST_CASE("PageRank is the same where it overshoots to settle sooner", "[centrality]") {
    pair_list edges = edges_in(path(60));
    for (std::size_t leaf = 60; leaf < 90; ++leaf) { edges.emplace_back(0, leaf); }
    const nl::pagerank measure{.damping = GENERATE(0.3, 0.85, 0.99)};
    // Equal weights change no score, and keep to plain iteration.
    const auto plain = network_of(edges, 95, std::vector<double>(edges.size(), 1));
    check_near(nl::centrality(network_of(edges, 95), measure),
               values_of(nl::centrality(plain, measure)), 1e-8);
}
