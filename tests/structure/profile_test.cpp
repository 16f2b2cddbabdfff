#include "helpers/reference.hpp"

#include <netlore/structure.hpp>

#include <Eigen/Eigenvalues>
#include <boost/graph/adjacency_list.hpp>

#include <numbers>

namespace {

/// Distances by repeated relaxation; infinite between components.
Eigen::MatrixXd slow_distances(const Eigen::MatrixXd& a) {
    Eigen::MatrixXd d = (a.array() > 0).select(a, HUGE_VAL);
    d.diagonal().setZero();
    for (Eigen::Index z = 0; z < a.rows(); ++z) {
        for (Eigen::Index u = 0; u < a.rows(); ++u) {
            d.row(u) = d.row(u).array().min(d(u, z) + d.row(z).array());
        }
    }
    return d;
}

} // namespace

TEST_CASE("the profile agrees with dense algebra", "[structure]") {
    const auto seed = GENERATE(range(0U, 9U));
    const auto net = seed < 8 ? varied_graph(seed) : nl::erdos_renyi(300, 0.008);
    const auto facts = nl::profile(net);
    const Eigen::MatrixXd a = dense_adjacency(net);
    const Eigen::ArrayXd k = a.rowwise().sum();
    const Eigen::ArrayXd closed = (a * a).cwiseProduct(a).rowwise().sum();
    CHECK_THAT(facts.clustering, near((closed / (k * (k - 1)).max(1)).mean()));
    CHECK_THAT(facts.transitivity, near(closed.sum() / (k * (k - 1)).sum()));
    CHECK_THAT(facts.heterogeneity, near(k.square().mean() / k.mean() / k.mean()));
    CHECK_THAT(
        facts.spectral_radius,
        near(Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(a).eigenvalues().maxCoeff(), 1e-12));

    const Eigen::MatrixXd d = slow_distances(a);
    const Eigen::MatrixXd finite = d.array().isFinite().select(d, 0);
    CHECK(static_cast<double>(facts.diameter) == finite.maxCoeff());
    CHECK_THAT(facts.mean_distance,
               near(finite.sum() / static_cast<double>((finite.array() > 0).count())));
    CHECK_FALSE(facts.distances_sampled);

    for (std::size_t degree = 0; degree < facts.rich_club_by_degree.size(); ++degree) {
        const Eigen::VectorXd club = (k > static_cast<double>(degree)).cast<double>();
        CHECK_THAT(facts.rich_club_by_degree[degree],
                   near(club.dot(a * club) / std::max(1.0, club.sum() * (club.sum() - 1))));
        CHECK(facts.degree_counts[degree] == (k == static_cast<double>(degree)).count());
    }
}

TEST_CASE("the profiles of plain shapes", "[structure]") {
    const auto hub = nl::profile(star(9));
    CHECK(hub.bipartite);
    CHECK_THAT(hub.assortativity, near(-1));
    CHECK_THAT(hub.spectral_radius, near(3));
    CHECK_THAT(hub.epidemic_threshold, near(0.2));
    CHECK_THAT(hub.rich_club, near(0.2));

    const auto complete = nl::profile(network_of(all_pairs(5)));
    CHECK_FALSE(complete.bipartite);
    CHECK(complete.assortativity == 0);
    CHECK(complete.rich_club == 1);

    CHECK_THAT(nl::spectral_radius(path(1000)), near(2 * std::cos(std::numbers::pi / 1001)));
    CHECK(nl::profile(nl::network<>()) == nl::network_profile{});
    const auto dust = nl::profile(network_of({}, 3));
    CHECK(dust.components == 3);
    CHECK(dust.mean_distance == 0);
}

TEMPLATE_TEST_CASE("the profile counts what the snapshot dropped", "[structure]",
                   boost::undirectedS, boost::directedS) {
    boost::adjacency_list<boost::vecS, boost::vecS, TestType> g;
    for (const auto& [u, v] : pair_list{{0, 1}, {1, 0}, {0, 1}, {1, 1}, {1, 1}, {2, 2}, {1, 2}}) {
        add_edge(u, v, g);
    }
    CHECK(nl::profile(g).loops == 3);
    CHECK(nl::profile(g).duplicates == 2);
}

TEST_CASE("sampled distances are marked, close, and the same at any thread count", "[structure]") {
    const auto net = nl::watts_strogatz(3000, 4, 0.05);
    const auto exact = nl::profile(net);
    const auto sampled = nl::profile(net, {.sources = 600, .threads = 1});
    CHECK(sampled.distances_sampled);
    CHECK_THAT(sampled.mean_distance, near(exact.mean_distance, 0.02));
    CHECK(sampled.diameter <= exact.diameter);
    CHECK(sampled == nl::profile(net, {.sources = 600, .threads = 2}));
}

TEST_CASE("the structure of the real networks", "[.reference]") {
    const auto rows = expected("structure");
    REQUIRE(rows.size() == 15);
    for (const auto& row : rows) {
        const auto facts = nl::profile(real_network(row.at("network")));
        const auto count = [](std::int64_t value) { return static_cast<double>(value); };
        const std::map<std::string, double> found = {{"n", count(facts.vertices)},
                                                     {"m", count(facts.edges)},
                                                     {"components", count(facts.components)},
                                                     {"largest", count(facts.largest_component)},
                                                     {"mean_degree", facts.mean_degree},
                                                     {"max_degree", count(facts.max_degree)},
                                                     {"clustering", facts.clustering},
                                                     {"clustering_deg2", facts.clustering_deg2},
                                                     {"transitivity", facts.transitivity},
                                                     {"assortativity", facts.assortativity},
                                                     {"diameter", count(facts.diameter)},
                                                     {"mean_distance", facts.mean_distance},
                                                     {"lambda_max", facts.spectral_radius},
                                                     {"inv_lambda_max", 1 / facts.spectral_radius},
                                                     {"beta_th", facts.epidemic_threshold}};
        REQUIRE(found.size() + 1 == row.size());
        for (const auto& [column, value] : found) {
            CAPTURE(row.at("network"), column);
            CHECK_THAT(value, near(row.number(column), 1e-6));
        }
    }
}
